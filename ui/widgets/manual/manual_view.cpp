// Qt's Markdown import gives headings no anchors, and sets code and tables without room. So a page is imported, typeset
// here, and handed to the browser as HTML.

#include "ui/widgets/manual/manual_view.h"

#include "ui/widgets/common/theme.h"
#include "ui/widgets/manual/manual_pages.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace interfile {
namespace {

constexpr int manualMargin = 28;

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

void typesetBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (isCodeLine(block)) {
        format.setBackground(colour(Colour::KeyTint));
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : 8);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void typesetTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colour(Colour::Border));
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

QString typesetPage(const QString& markdown, const QFont& font) {
    QTextDocument page;
    page.setDefaultFont(font);
    page.setMarkdown(markdown);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        typesetBlock(block);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table);
    }
    return page.toHtml();
}

QImage fittedPicture(const QByteArray& bytes, int room, qreal pixelRatio) {
    const QImage picture = QImage::fromData(bytes);
    const int width = qRound(std::min(picture.width(), room) * pixelRatio);
    QImage fitted = picture.scaledToWidth(width, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(pixelRatio);
    return fitted;
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Manual"));
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() + 1);
    setFont(reading);
    document()->setDocumentMargin(manualMargin);
    connect(this, &QTextBrowser::textChanged, this, &ManualView::showMarks);
}

void ManualView::markWords(const QStringList& words) {
    marked_ = words;
    showMarks();
}

void ManualView::showMarks() {
    constexpr qsizetype shortestMarked = 3;
    QTextCharFormat mark;
    mark.setBackground(colour(Colour::Note));
    mark.setForeground(colour(Colour::OnAccent));
    QList<ExtraSelection> marks;
    for (const QString& word : std::as_const(marked_)) {
        for (QTextCursor found = document()->find(word); word.size() >= shortestMarked && !found.isNull();
             found = document()->find(word, found))
            marks.append({found, mark});
    }
    setExtraSelections(marks);
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    const QVariant bytes = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::ImageResource) {
        const int room = width() - 2 * manualMargin - verticalScrollBar()->sizeHint().width();
        return fittedPicture(bytes.toByteArray(), room, devicePixelRatio());
    }
    return typesetPage(QString::fromUtf8(bytes.toByteArray()), font());
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType) {
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::HtmlResource);
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The page holds the colours of the theme that it was set in.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ManualView::reload, Qt::QueuedConnection);
}

} // namespace interfile
