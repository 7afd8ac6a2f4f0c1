#pragma once

#include <QTextBrowser>

namespace interfile {

/// Shows the Markdown pages of docs/, which are built into the program.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// On this page and on later ones.
    void markWords(const QStringList& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;

private:
    void showMarks();

    QStringList marked_;
};

} // namespace interfile
