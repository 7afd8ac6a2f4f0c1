#include "ui/document/report_pdf.h"

#include "core/base/wording.h"
#include "core/report/chart_drawing.h"
#include "core/report/report_html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextFrame>

#include <cmath>
#include <optional>

namespace interfile {
namespace {

/// At this resolution a pixel of the style is as large as in a browser.
constexpr int dotsPerInch = 96;
constexpr double marginMillimetres = 15;
constexpr double footerHeight = 26;

void drawChart(const report::ChartDrawing& chart, const QRectF& room, QPainter& painter) {
    QFont font;
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(report::ChartDrawing::fontSize);
    const double scale = room.width() / chart.size.width();
    painter.save();
    painter.translate(room.topLeft());
    painter.scale(scale, scale);
    for (const QRect& bar : chart.bars)
        painter.fillRect(bar, QColor(report::ChartDrawing::barColour));
    painter.setPen(QColor(report::ChartDrawing::ink));
    for (const auto& [start, text, isBold] : chart.labels) {
        font.setBold(isBold);
        painter.setFont(font);
        painter.drawText(start, withVisibleControls(text));
    }
    painter.restore();
}

/// The report's markup, laid out on pages. A chart is drawn over a blank image of its size, so that it stays a drawing.
class Pages {
public:
    Pages(const report::Content& content, QPdfWriter& writer) : size_(writer.width(), writer.height() - footerHeight) {
        QFont font;
        font.setHintingPreference(QFont::PreferNoHinting);
        QImage blank(1, 1, QImage::Format_RGB32);
        blank.fill(Qt::white);
        text_.documentLayout()->setPaintDevice(&writer);
        text_.setUseDesignMetrics(true);
        text_.setDefaultFont(font);
        text_.setDocumentMargin(0);
        text_.setDefaultStyleSheet(report::commonStyle());
        text_.setHtml(report::htmlBody(content, [this](const report::Chart& chart) { return makeRoomFor(chart); }));
        text_.addResource(QTextDocument::ImageResource, QUrl("blank"), blank);
        text_.setPageSize(size_);
        keepTogether();
    }

    int count() const { return text_.pageCount(); }

    void draw(int page, QPainter& painter) {
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF({0, page * size_.height()}, size_);
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        text_.documentLayout()->draw(&painter, context);
        drawCharts(context.clip, painter);
        painter.restore();
    }

private:
    QString makeRoomFor(const report::Chart& chart) {
        const QSize size = sizeOf(charts_.emplace_back(chart)).toSize();
        return QString(R"(<img src="blank" width="%1" height="%2"/>)").arg(size.width()).arg(size.height());
    }

    QSizeF sizeOf(const report::ChartDrawing& chart) const {
        return QSizeF(chart.size).scaled(size_ - QSizeF(1, 1), Qt::KeepAspectRatio);
    }

    void drawCharts(const QRectF& page, QPainter& painter) {
        auto chart = charts_.begin();
        for (auto item = text_.rootFrame()->begin(); !item.atEnd() && chart != charts_.end(); ++item) {
            if (item.currentBlock().text() != QChar(QChar::ObjectReplacementCharacter))
                continue;
            if (const QRectF room(rectOf(item).topLeft(), sizeOf(*chart)); page.contains(room.topLeft()))
                drawChart(*chart, room, painter);
            ++chart;
        }
    }

    QRectF rectOf(const QTextFrame::iterator& item) const {
        return item.currentFrame() ? text_.documentLayout()->frameBoundingRect(item.currentFrame())
                                   : text_.documentLayout()->blockBoundingRect(item.currentBlock());
    }

    /// Starts a page where a short grid would be split, or a heading parted from what it heads.
    void keepTogether() {
        std::optional<QTextFrame::iterator> heading;
        for (auto item = text_.rootFrame()->begin(); !item.atEnd(); ++item) {
            if (!item.currentFrame() && item.currentBlock().text().isEmpty())
                continue;
            if (item.currentBlock().blockFormat().headingLevel() > 0) {
                heading = item;
                continue;
            }
            const QTextFrame::iterator first = std::exchange(heading, std::nullopt).value_or(item);
            const QRectF rect = rectOf(item);
            const bool isShort = rect.height() < size_.height() / 2.5;
            const double end = isShort ? rect.bottom() : rect.top() + size_.height() / 8;
            if (std::floor(rectOf(first).top() / size_.height()) < std::floor(end / size_.height()))
                startPageAt(first);
        }
    }

    static void startPageAt(const QTextFrame::iterator& item) {
        if (QTextFrame* frame = item.currentFrame()) {
            QTextFrameFormat format = frame->frameFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            frame->setFrameFormat(format);
            return;
        }
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(item.currentBlock()).mergeBlockFormat(format);
    }

    QSizeF size_;
    QTextDocument text_;
    std::vector<report::ChartDrawing> charts_;
};

void drawFooter(const QString& subject, const QString& number, QPainter& painter) {
    QFont font;
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPointSize(8);
    painter.setFont(font);
    painter.setPen(Qt::darkGray);
    const QRect page = painter.viewport();
    painter.drawText(
        page, Qt::AlignBottom | Qt::AlignLeft,
        painter.fontMetrics().elidedText(withVisibleControls(subject), Qt::ElideMiddle, page.width() * 3 / 4));
    painter.drawText(page, Qt::AlignBottom | Qt::AlignRight, number);
}

} // namespace

QByteArray reportAsPdf(const report::Content& content) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    const bool usesLetter = QLocale().territory() == QLocale::UnitedStates;
    writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins(QMarginsF() + marginMillimetres, QPageLayout::Millimeter);
    writer.setResolution(dotsPerInch);
    writer.setTitle(content.title + ": " + content.subject);
    writer.setCreator("Interfile " INTERFILE_VERSION);

    Pages pages(content, writer);
    QPainter painter(&writer);
    for (int page = 0; page < pages.count(); ++page) {
        if (page > 0)
            writer.newPage();
        pages.draw(page, painter);
        drawFooter(content.subject, QObject::tr("Page %1 of %2").arg(page + 1).arg(pages.count()), painter);
    }
    painter.end();
    return pdf.data();
}

} // namespace interfile
