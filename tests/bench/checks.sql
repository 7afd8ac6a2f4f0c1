-- Tables for diff and reconcile. The first two are made from a.csv, which ledgers.sql has made in this folder.
CREATE MACRO n() AS getvariable('n')::BIGINT;
CREATE MACRO as_text(file) AS TABLE FROM read_csv(file, all_varchar = true);

-- In another order, with 1% of the rows removed, as many added, and an amount or a memo changed in this percentage.
CREATE MACRO later(percent) AS TABLE
FROM (SELECT * EXCLUDE (lot)
             REPLACE (CASE WHEN lot < 5 * percent THEN (amount::DECIMAL(12, 2) + 12.5)::VARCHAR ELSE amount END AS amount,
                      CASE WHEN lot >= 4 * percent AND lot < 10 * percent THEN 'paid ' || posted ELSE memo END AS memo)
      FROM (SELECT *, hash(invoice, 10) % 1000 AS lot FROM as_text('a.csv')) WHERE lot < 990
      UNION ALL (FROM as_text('b.csv') LIMIT n() // 100))
ORDER BY hash(invoice, 11);

COPY (FROM later(1)) TO 'a_later.csv';
COPY (FROM later(20)) TO 'a_revised.csv';

-- A year's payments. One in four has a reference, which the bank drops from a fifth of them. The bank books each up to
-- three days late. This percentage of them has one and the same amount.
CREATE MACRO m() AS n() // 5;
CREATE MACRO payments(lo, hi, percent) AS TABLE
SELECT i, 'TX-' || lpad(((i * 2654435761) % 4294967291)::VARCHAR, 10, '0') AS entry,
       DATE '2025-01-01' + (hash(i, 1) % 365)::INT AS posted,
       CASE WHEN hash(i, 2) % 100 < percent THEN 49.90
            ELSE ((hash(i, 3) % 2000000)::BIGINT - 1000000)::DECIMAL(12, 0) * 0.01 END AS amount,
       CASE WHEN hash(i, 4) % 4 = 0 THEN 'CHQ' || lpad(i::VARCHAR, 8, '0') END AS reference,
       'order ' || md5(i::VARCHAR)[1:(8 + hash(i, 5) % 24)::INT] AS memo
FROM range(lo, hi) t(i);

-- Each table has 2% of rows that the other lacks. Only the join uses the field `entry`.
CREATE MACRO books(percent) AS TABLE
SELECT * EXCLUDE (i) FROM payments(0, m(), percent) ORDER BY posted, hash(i, 6);
CREATE MACRO bank(percent) AS TABLE
SELECT entry, posted + (hash(i, 7) % 4)::INT AS booked, amount,
       CASE WHEN hash(i, 8) % 5 > 0 THEN reference END AS reference, upper(memo) AS details
FROM payments(m() // 50, m() + m() // 50, percent) ORDER BY booked, hash(i, 9);

COPY (FROM books(0)) TO 'books.csv';
COPY (FROM bank(0)) TO 'bank.csv';
COPY (FROM books(50)) TO 'books_equal.csv';
COPY (FROM bank(50)) TO 'bank_equal.csv';
