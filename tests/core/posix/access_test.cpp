// Who may read what a run writes: a replaced file's readers stay the same, and a new one has no more than its tables.

#include "core/io/file_copy.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"

#include <QDataStream>
#include <QTest>

#include <linux/capability.h>
#include <linux/posix_acl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto accessList = "system.posix_acl_access";
constexpr auto defaultList = "system.posix_acl_default";
constexpr quint32 colleague = 12345;

/// As the kernel stores it: the owner may do `rights`, a colleague may read, and neither the group nor others may.
QByteArray listForColleague(quint16 rights = ACL_READ | ACL_WRITE) {
    QByteArray list;
    QDataStream stream(&list, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint32{2};
    const auto add = [&](quint16 tag, quint16 granted, quint32 id = ~0U) { stream << tag << granted << id; };
    add(ACL_USER_OBJ, rights);
    add(ACL_USER, ACL_READ, colleague);
    add(ACL_GROUP_OBJ, 0);
    add(ACL_MASK, ACL_READ);
    add(ACL_OTHER, 0);
    return list;
}

/// One that this user may give a file, and that a new file does not get.
std::optional<gid_t> anotherGroup() {
    if (::geteuid() == 0)
        return colleague;
    std::vector<gid_t> groups(static_cast<std::size_t>(::getgroups(0, nullptr)));
    groups.resize(static_cast<std::size_t>(::getgroups(static_cast<int>(groups.size()), groups.data())));
    std::erase(groups, ::getegid());
    return groups.empty() ? std::nullopt : std::optional(groups.front());
}

struct Office : ScratchFolder {
    Office() {
        for (const char* name : {"p.csv", "s.csv", "out.csv"})
            write(name, "id,v\nA,x\n");
    }

    QByteArray native(const QString& name) const { return QFile::encodeName(path(name)); }

    struct stat statusOf(const QString& name) const {
        struct stat status {};
        ::stat(native(name), &status);
        return status;
    }

    QString modeOf(const QString& name) const { return QString::number(statusOf(name).st_mode & ALLPERMS, 8); }
    void setMode(const QString& name, mode_t mode) const { QCOMPARE(::chmod(native(name), mode), 0); }
    void setGroup(const QString& name, gid_t group) const { QCOMPARE(::chown(native(name), ::geteuid(), group), 0); }

    QByteArray listOf(const QString& name, const char* kind = accessList) const {
        std::array<char, 256> list{};
        return {list.data(), std::max<ssize_t>(::getxattr(native(name), kind, list.data(), list.size()), 0)};
    }

    bool setList(const QString& name, const QByteArray& list, const char* kind = accessList) const {
        return ::setxattr(native(name), kind, list.data(), static_cast<std::size_t>(list.size()), 0) == 0;
    }

    QString index() const { return entries().filter("interfile-index").value(0, "no index"); }

    void run(const QString& command, const std::function<void()>& prepare = {}) const {
        QProcess process;
        process.setChildProcessModifier(prepare);
        startCommand(process, *this, command);
        const CommandResult result = finishCommand(process);
        QVERIFY2(result.exit == 0, qPrintable(result.err));
    }
};

constexpr auto replacing = "export p.csv -o out.csv --force";

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ::umask(022); }

    void aReplacedFileKeepsItsOwnerAndGroup() {
        const auto group = anotherGroup();
        if (!group)
            QSKIP("This user is in one group only.");
        const Office office;
        const uid_t owner = ::geteuid() == 0 ? colleague : ::geteuid();
        QCOMPARE(::chown(office.native("out.csv"), owner, *group), 0);
        office.setMode("out.csv", 0660);
        office.run(replacing);
        QCOMPARE(office.statusOf("out.csv").st_uid, owner);
        QCOMPARE(office.statusOf("out.csv").st_gid, *group);
        QCOMPARE(office.modeOf("out.csv"), "660");
    }

    void theRightsOfAGroupPassToNoOther() {
        if (::geteuid() != 0)
            QSKIP("Only root can make a file of a group that it is not in.");
        const Office office;
        for (const auto& [before, after] : {std::pair{0660U, "600"}, {0664U, "644"}, {0604U, "600"}}) {
            office.setGroup("out.csv", colleague);
            office.setMode("out.csv", before);
            office.run(replacing, [] { ::prctl(PR_CAPBSET_DROP, CAP_CHOWN); });
            QCOMPARE(office.modeOf("out.csv"), after);
        }
    }

    void aReplacedFileKeepsItsAccessList() {
        const Office office;
        if (!office.setList("out.csv", listForColleague()))
            QSKIP("The file system has no access lists.");
        office.run(replacing);
        QCOMPARE(office.listOf("out.csv"), listForColleague());
    }

    void aReplacedFileGainsNoListFromItsFolder() {
        const Office office;
        office.setMode("out.csv", 0640);
        if (!office.setList({}, listForColleague(), defaultList))
            QSKIP("The file system has no access lists.");
        office.run(replacing);
        QCOMPARE(office.listOf("out.csv"), "");
        QCOMPARE(office.modeOf("out.csv"), "640");
    }

    void aReplacedFolderKeepsItsLists() {
        const Office office;
        office.run("segment p.csv --key id -o seg");
        const QByteArray list = listForColleague(ACL_READ | ACL_WRITE | ACL_EXECUTE);
        if (!office.setList("seg", list) || !office.setList("seg", list, defaultList))
            QSKIP("The file system has no access lists.");
        office.run("segment p.csv --key id -o seg --force");
        QCOMPARE(office.listOf("seg"), list);
        QCOMPARE(office.listOf("seg", defaultList), list);
    }

    void whatIsDerivedFromAPrivateTableIsPrivate() {
        const Office office;
        office.run("index s.csv --key id");
        QCOMPARE(office.modeOf(office.index()), "644");
        office.setMode("s.csv", 0600);
        office.run("index s.csv --key id");
        office.run("segment s.csv --key id -o seg");
        office.run("update p.csv s.csv --key id -o new.csv --changes c.csv --report r.html --summary s.json");
        office.run("export - -o piped.csv < s.csv");
        office.run("layout s.csv -o layout.csv");
        copyFile(office.path("s.csv"), office.path("copy.csv"), IfExists::Refuse, {}, {});
        for (const QString& name :
             QStringList{office.index(), "seg/segment-0001.csv", "seg/interfile.manifest", "new.csv", "c.csv", "r.html",
                         "s.json", "piped.csv", "layout.csv", "copy.csv"})
            QCOMPARE(name + ' ' + office.modeOf(name), name + " 600");
    }

    void whatIsDerivedIsSharedAsItsTablesAre() {
        const Office office;
        const gid_t group = anotherGroup().value_or(::getegid());
        office.setGroup("s.csv", group);
        office.setMode("s.csv", 0770);
        office.run("link p.csv s.csv --key id -o shared.csv");
        QCOMPARE(office.modeOf("shared.csv"), "640");
        QCOMPARE(office.statusOf("shared.csv").st_gid, group);
        office.run("link p.csv s.csv --key id -o masked.csv", [] { ::umask(077); });
        QCOMPARE(office.modeOf("masked.csv"), "600");

        if (!office.setList("p.csv", listForColleague()))
            QSKIP("The file system has no access lists.");
        office.run("index p.csv --key id");
        QCOMPARE(office.listOf(office.index()), listForColleague());
        office.run("link p.csv s.csv --key id -o mixed.csv");
        QCOMPARE(office.modeOf("mixed.csv"), "600");
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "access_test.moc"
