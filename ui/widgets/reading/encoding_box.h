#pragma once

#include <QComboBox>

namespace interfile {

/// Every encoding, with the common ones first. Typing finds one by any part of its name or its script.
class EncodingBox : public QComboBox {
    Q_OBJECT

public:
    explicit EncodingBox(QWidget* parent = nullptr);

    /// Empty stands for UTF-8.
    void showEncoding(const QString& name);

signals:
    void encodingChosen(const QString& name);

private:
    void takeTypedText();
};

} // namespace interfile
