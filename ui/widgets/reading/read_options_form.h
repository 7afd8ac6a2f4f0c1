#pragma once

#include "core/browse/reading_guesses.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace interfile {

class AnswersForm;
class EncodingBox;
class ReadSetting;

/// The reading options that apply to a file's format, each with the value that is in force, and on a second tab the
/// answers to its questions.
class ReadOptionsForm : public QTabWidget {
    Q_OBJECT

public:
    explicit ReadOptionsForm(ReadOptions options, QWidget* parent = nullptr);

    const ReadOptions& options() const { return options_; }
    void setOptions(const ReadOptions& options);
    void setGuesses(ReadingGuesses guesses);
    /// Goes to the control that such a fix asks for.
    void focusOn(Fix::Action action);

signals:
    void optionsChanged();
    void layoutRequested();

private:
    ReadSetting* addSetting(const QString& title, const QList<QWidget*>& controls);
    template <typename Value>
    void choose(Value ReadOptions::*option, std::type_identity_t<Value> value);

    void addFormat();
    void addSheet();
    void addSeparator();
    void addEncoding();
    void addRows();
    ReadSetting* addCount(const QString& title, QSpinBox* box, std::optional<std::int64_t> ReadOptions::*option);
    void takeSeparator();

    void showOptions();
    void showFormat();
    void showSheet();
    void showSeparator();
    void showEncoding();
    void showRows();
    void showAnswers();

    ReadOptions options_;
    ReadingGuesses guesses_;

    QVBoxLayout* settings_;
    QComboBox* format_;
    QPushButton* editLayout_;
    QComboBox* sheet_;
    QComboBox* separator_;
    QLineEdit* otherSeparator_;
    EncodingBox* encoding_;
    QSpinBox* skip_;
    QSpinBox* footer_;
    QCheckBox* hasHeader_;
    QSpinBox* headerRows_;
    AnswersForm* answers_;

    ReadSetting* formatSetting_ = nullptr;
    ReadSetting* sheetSetting_ = nullptr;
    ReadSetting* separatorSetting_ = nullptr;
    ReadSetting* encodingSetting_ = nullptr;
    ReadSetting* skipSetting_ = nullptr;
    ReadSetting* headerRowsSetting_ = nullptr;
    ReadSetting* footerSetting_ = nullptr;
};

} // namespace interfile
