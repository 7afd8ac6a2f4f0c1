#include "ui/widgets/reading/read_options_form.h"

#include "ui/widgets/common/theme.h"
#include "ui/widgets/reading/answers_form.h"
#include "ui/widgets/reading/encoding_box.h"
#include "ui/widgets/reading/read_options_setting.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QVBoxLayout>

namespace interfile {
namespace {

constexpr int otherCharacter = -1;
constexpr int mostHeaderRows = 20;
constexpr int mostLines = 1'000'000;

enum Format { Separated, FixedWidth };

void showStanding(ReadSetting* setting, bool isChosen, const QString& guess, const QString& origin) {
    if (isChosen)
        setting->showChosen(guess);
    else
        setting->showFound(guess.isEmpty() ? QString() : origin);
}

/// Leaves the text alone while it is being typed.
void showCount(QSpinBox* box, std::int64_t count) {
    const QSignalBlocker quiet(box);
    if (box->value() != count)
        box->setValue(static_cast<int>(std::min<std::int64_t>(count, mostLines)));
}

} // namespace

ReadOptionsForm::ReadOptionsForm(ReadOptions options, QWidget* parent)
    : QTabWidget(parent), options_(std::move(options)), settings_(new QVBoxLayout), format_(new QComboBox),
      editLayout_(new QPushButton(tr("Edit…"))), sheet_(new QComboBox), separator_(new QComboBox),
      otherSeparator_(new QLineEdit), encoding_(new EncodingBox), skip_(new QSpinBox), footer_(new QSpinBox),
      hasHeader_(new QCheckBox(tr("The first row holds the field &names"))), headerRows_(new QSpinBox),
      answers_(new AnswersForm) {
    auto* reading = new QWidget;
    reading->setLayout(settings_);
    settings_->setContentsMargins(0, 6, 0, 0);
    settings_->setSpacing(8);
    addTab(reading, tr("Reading"));
    addTab(answers_, {});
    setAccessibleName(tr("Options"));
    connect(answers_, &AnswersForm::answersChosen, this,
            [this](const Answers& answers) { choose(&ReadOptions::answers, answers); });
    addFormat();
    addSheet();
    addSeparator();
    addEncoding();
    addRows();
    settings_->addStretch();
    setFixedWidth(55 * fontMetrics().averageCharWidth());
    showOptions();
}

void ReadOptionsForm::setOptions(const ReadOptions& options) {
    const bool isNew = std::exchange(options_, options) != options;
    showOptions();
    if (isNew)
        emit optionsChanged();
}

void ReadOptionsForm::setGuesses(ReadingGuesses guesses) {
    guesses_ = std::move(guesses);
    showOptions();
}

void ReadOptionsForm::focusOn(Fix::Action action) {
    setCurrentIndex(0);
    if (action == Fix::Action::ChooseEncoding) {
        encoding_->setFocus();
        encoding_->lineEdit()->selectAll();
    } else if (action == Fix::Action::ChooseDelimiter) {
        separator_->setFocus();
    } else if (action == Fix::Action::SkipLines) {
        skip_->setFocus();
        skip_->selectAll();
    }
}

ReadSetting* ReadOptionsForm::addSetting(const QString& title, const QList<QWidget*>& controls) {
    auto* setting = new ReadSetting(title, controls);
    settings_->addWidget(setting);
    return setting;
}

template <typename Value>
void ReadOptionsForm::choose(Value ReadOptions::*option, std::type_identity_t<Value> value) {
    ReadOptions options = options_;
    options.*option = std::move(value);
    setOptions(options);
}

void ReadOptionsForm::addFormat() {
    format_->setObjectName("format");
    format_->addItems({tr("Separated by a character"), tr("Of fixed width")});
    editLayout_->setAccessibleName(tr("Edit the layout"));
    editLayout_->setAutoDefault(false);
    formatSetting_ = addSetting(tr("F&ields are"), {format_, editLayout_});
    connect(editLayout_, &QPushButton::clicked, this, &ReadOptionsForm::layoutRequested);
    connect(format_, &QComboBox::activated, this, [this](int format) {
        if (format == Separated && !options_.layout.isEmpty()) {
            // The lines that a layout skips include the header.
            setOptions({.encoding = options_.encoding, .footer = options_.footer, .fields = options_.fields});
        } else if (format == FixedWidth) {
            // It is of fixed width only once it has a layout.
            showFormat();
            emit layoutRequested();
        }
    });
}

void ReadOptionsForm::addSheet() {
    sheet_->setObjectName("sheet");
    sheetSetting_ = addSetting(tr("S&heet"), {sheet_});
    connect(sheetSetting_, &ReadSetting::putBack, this, [this] { setOptions(forSheet(options_, {})); });
    connect(sheet_, &QComboBox::currentTextChanged, this,
            [this](const QString& sheet) { setOptions(forSheet(options_, sheet)); });
}

void ReadOptionsForm::addSeparator() {
    separator_->setObjectName("separator");
    separator_->addItem(tr("Comma"), int{','});
    separator_->addItem(tr("Semicolon"), int{';'});
    separator_->addItem(tr("Tab"), int{'\t'});
    separator_->addItem(tr("Pipe"), int{'|'});
    separator_->addItem(tr("Space"), int{' '});
    separator_->addItem(tr("Another character"), otherCharacter);
    otherSeparator_->setObjectName("otherSeparator");
    otherSeparator_->setAccessibleName(tr("The separating character"));
    otherSeparator_->setFixedWidth(40);
    // Any ASCII character that can be typed, but the quote.
    otherSeparator_->setValidator(new QRegularExpressionValidator(QRegularExpression("[!#-~]"), this));
    separatorSetting_ = addSetting(tr("&Separator"), {separator_, otherSeparator_});
    connect(separator_, &QComboBox::currentIndexChanged, this, &ReadOptionsForm::takeSeparator);
    connect(otherSeparator_, &QLineEdit::textEdited, this, &ReadOptionsForm::takeSeparator);
    connect(separatorSetting_, &ReadSetting::putBack, this, [this] {
        otherSeparator_->hide();
        choose(&ReadOptions::delimiter, {});
    });
}

void ReadOptionsForm::takeSeparator() {
    const int listed = separator_->currentData().toInt();
    otherSeparator_->setVisible(listed == otherCharacter);
    if (listed != otherCharacter)
        choose(&ReadOptions::delimiter, static_cast<char>(listed));
    else if (otherSeparator_->hasAcceptableInput())
        choose(&ReadOptions::delimiter, otherSeparator_->text().front().toLatin1());
}

void ReadOptionsForm::addEncoding() {
    encodingSetting_ = addSetting(tr("&Encoding"), {encoding_});
    connect(encodingSetting_, &ReadSetting::putBack, this, [this] { choose(&ReadOptions::encoding, {}); });
    connect(encoding_, &EncodingBox::encodingChosen, this, [this](const QString& name) {
        const bool isGuess = name.compare(guesses_.encoding, Qt::CaseInsensitive) == 0;
        choose(&ReadOptions::encoding, isGuess ? QString() : name);
    });
}

void ReadOptionsForm::addRows() {
    skip_->setObjectName("skip");
    skip_->setRange(0, mostLines);
    skip_->setToolTip(tr("Lines above the table, empty ones included"));
    footer_->setObjectName("footer");
    footer_->setRange(-1, mostLines);
    footer_->setToolTip(tr("Totals and footnotes at the end. Empty rows do not count."));
    headerRows_->setObjectName("headerRows");
    headerRows_->setRange(0, mostHeaderRows);
    headerRows_->setToolTip(tr("The cells of several header rows are joined with a space, as in “Travel Air”"));
    hasHeader_->setObjectName("hasHeader");
    skipSetting_ = addSetting(tr("&Title lines to skip"), {skip_});
    settings_->addWidget(hasHeader_);
    headerRowsSetting_ = addCount(tr("Header &rows"), headerRows_, &ReadOptions::headerRows);
    footerSetting_ = addCount(tr("&Footer rows to leave out"), footer_, &ReadOptions::footer);
    connect(skip_, &QSpinBox::valueChanged, this, [this](int lines) { choose(&ReadOptions::skip, lines); });
    connect(skipSetting_, &ReadSetting::putBack, this, [this] { choose(&ReadOptions::skip, {}); });
    connect(hasHeader_, &QCheckBox::clicked, this, [this](bool has) { choose(&ReadOptions::hasHeader, has); });
}

/// The box's least value stands for no choice.
ReadSetting* ReadOptionsForm::addCount(const QString& title, QSpinBox* box,
                                       std::optional<std::int64_t> ReadOptions::*option) {
    box->setSpecialValueText(tr("Ask me if in doubt"));
    ReadSetting* setting = addSetting(title, {box});
    connect(box, &QSpinBox::valueChanged, this, [this, box, option](int count) {
        choose(option, count == box->minimum() ? std::nullopt : std::optional<std::int64_t>(count));
    });
    connect(setting, &ReadSetting::putBack, this, [this, option] { choose(option, std::nullopt); });
    return setting;
}

void ReadOptionsForm::showOptions() {
    const bool isText = !guesses_.isWorkbook;
    formatSetting_->setVisible(isText);
    sheetSetting_->setVisible(!isText);
    separatorSetting_->setVisible(isText && options_.layout.isEmpty());
    encodingSetting_->setVisible(!guesses_.encoding.isEmpty());
    hasHeader_->setVisible(options_.layout.isEmpty());
    headerRowsSetting_->setVisible(options_.layout.isEmpty() && options_.hasHeader);
    showFormat();
    showSheet();
    showSeparator();
    showEncoding();
    showRows();
    showAnswers();
}

void ReadOptionsForm::showFormat() {
    const QString name = QFileInfo(options_.layout).fileName();
    format_->setCurrentIndex(options_.layout.isEmpty() ? Separated : FixedWidth);
    format_->setToolTip(plainToolTip(options_.layout));
    editLayout_->setVisible(!options_.layout.isEmpty());
    formatSetting_->showFound(fontMetrics().elidedText(name, Qt::ElideMiddle, maximumWidth() * 2 / 3));
}

void ReadOptionsForm::showSheet() {
    const QSignalBlocker quiet(sheet_);
    sheet_->clear();
    sheet_->addItems(guesses_.sheets);
    const QString sheet = options_.sheet.isEmpty() ? guesses_.sheet : options_.sheet;
    sheet_->setCurrentIndex(sheet_->findText(sheet, Qt::MatchFixedString));
    showStanding(sheetSetting_, !options_.sheet.isEmpty(), guesses_.sheet,
                 guesses_.isWebPage ? tr("the page's largest table") : tr("the first visible one"));
}

void ReadOptionsForm::showSeparator() {
    const std::optional<char> separator = options_.delimiter ? options_.delimiter : guesses_.delimiter;
    const QString guess = guesses_.delimiter ? delimiterName(*guesses_.delimiter) : QString();
    showStanding(separatorSetting_, options_.delimiter.has_value(), guess, tr("guessed"));
    if (otherSeparator_->isVisible())
        return;
    const QSignalBlocker quiet(separator_);
    const int listed = separator ? separator_->findData(int{*separator}) : -1;
    const bool isOther = separator && listed < 0;
    separator_->setCurrentIndex(isOther ? separator_->findData(otherCharacter) : listed);
    otherSeparator_->setText(isOther ? QChar::fromLatin1(*separator) : QString());
    otherSeparator_->setVisible(isOther);
}

void ReadOptionsForm::showEncoding() {
    const bool hasMark = guesses_.isEncodingMarked;
    const bool isChosen = !hasMark && !options_.encoding.isEmpty();
    encoding_->showEncoding(isChosen ? options_.encoding : guesses_.encoding);
    encoding_->setEnabled(!hasMark);
    showStanding(encodingSetting_, isChosen, guesses_.encoding,
                 hasMark || guesses_.encoding != "UTF-8" ? tr("stated by the file") : tr("assumed"));
}

void ReadOptionsForm::showRows() {
    const QString guess = guesses_.skip ? QString::number(*guesses_.skip) : QString();
    showCount(skip_, options_.skip.value_or(guesses_.skip.value_or(0)));
    showStanding(skipSetting_, options_.skip.has_value(), guess, options_.layout.isEmpty() ? tr("guessed") : QString());
    showCount(footer_, options_.footer.value_or(footer_->minimum()));
    showStanding(footerSetting_, options_.footer.has_value(), {}, {});
    hasHeader_->setChecked(options_.hasHeader);
    showCount(headerRows_, options_.headerRows.value_or(headerRows_->minimum()));
    showStanding(headerRowsSetting_, options_.headerRows.has_value(), {}, {});
}

void ReadOptionsForm::showAnswers() {
    answers_->showAnswers(options_.answers);
    const auto given = std::ranges::count_if(
        answerOptions(), [this](const AnswerOption& option) { return options_.answers.to(option) != nullptr; });
    setTabText(indexOf(answers_), given == 0 ? tr("Answers") : tr("Answers (%1)").arg(given));
}

} // namespace interfile
