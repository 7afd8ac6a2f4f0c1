#include "ui/widgets/keys/key_part_editor.h"

#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_options_menu.h"
#include "ui/widgets/keys/key_wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace interfile {
namespace {

QToolButton* addToolButton(QBoxLayout* row, const QString& iconName, const QString& purpose) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    row->addWidget(button);
    return button;
}

QString comparisonWord(const KeyOptions& options) {
    return KeyOptions{.comparison = options.comparison}.words().value(0, "text");
}

/// Under a key that compares numbers or dates, other values would be all bad rows. Codes such as 007 are text, and yet
/// can be compared as numbers.
KeyOptions fittedTo(const Field& field, KeyOptions options) {
    const FieldType type = options.readsAs();
    const QString& example = field.sample.example;
    const bool isCode = !example.isEmpty() && std::ranges::all_of(example, [](QChar sign) { return sign.isDigit(); });
    const bool fits = type == FieldType::Text || type == field.format.type || (type == FieldType::Number && isCode);
    if (!fits)
        options.comparison = KeyOptions().comparison;
    return options;
}

/// The one table of a step stands on both sides of its key.
const Fields& fieldsOnSide(const JobDocument& document, Side side) {
    return document.prepared().scoped[document.step().sides().size() > 1 ? side : Side::Primary]->info.fields;
}

const Field* keyFieldOf(const JobDocument& document, const KeyPart& part, Side side) {
    const Fields& fields = fieldsOnSide(document, side);
    const auto position = FieldIndex(fields).find(part.field[side]);
    return position ? &fields[*position] : nullptr;
}

/// Whether the part is plain text for no other reason than that its fields are.
bool isTextByDefault(const JobDocument& document, const KeyPart& part) {
    const Field* primary = keyFieldOf(document, part, Side::Primary);
    const Field* secondary = keyFieldOf(document, part, Side::Secondary);
    return part.options == KeyOptions{.descending = part.options.descending} &&
           (!primary || !secondary || usualKeyOptions(*primary, *secondary) == KeyOptions());
}

} // namespace

KeyPart keyPartOn(const JobDocument& document, std::size_t position, std::optional<std::size_t> lastPartner) {
    const Field& primary = fieldsOnSide(document, Side::Primary)[position];
    const Fields& secondary = fieldsOnSide(document, Side::Secondary);
    const Comparison& comparison = document.plan()->comparison;
    const std::size_t likeliest = FieldIndex(secondary)
                                      .find(primary.name)
                                      .value_or(lastPartner.value_or(std::min(position, secondary.size() - 1)));
    const Field& partner =
        secondary[comparison.empty() ? likeliest : comparison[position].field.secondary.value_or(likeliest)];
    return {{primary.name, partner.name}, usualKeyOptions(primary, partner)};
}

KeyPartEditor::KeyPartEditor(JobDocument* document, std::size_t depth, QWidget* parent)
    : QFrame(parent), document_(document), depth_(depth), fields_{new FieldBox, new FieldBox},
      menu_(new KeyOptionsMenu(this)), comparison_(new QPushButton), furtherOptions_(plainLabel({}, Colour::Muted)) {
    setLook(this, Look::Card);
    furtherOptions_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(6);
    layout->addLayout(createFieldRow());
    layout->addLayout(createActionRow());
    layout->addWidget(furtherOptions_);
}

QLayout* KeyPartEditor::createFieldRow() {
    fields_.primary->setObjectName("primaryKeyField");
    fields_.secondary->setObjectName("secondaryKeyField");
    fields_.primary->setAccessibleName(tr("Key field %1 in the primary").arg(depth_ + 1));
    fields_.secondary->setAccessibleName(tr("Key field %1 in the secondary").arg(depth_ + 1));
    for (const Side side : bothSides)
        connect(fields_[side], &QComboBox::textActivated, this,
                [this, side](const QString& name) { chooseField(side, name); });

    auto* row = new QHBoxLayout;
    row->addWidget(fields_.primary, 1);
    QLabel* equals = plainLabel("=", Colour::Muted);
    equals->setObjectName("equals");
    row->addWidget(equals);
    row->addWidget(fields_.secondary, 1);
    return row;
}

QLayout* KeyPartEditor::createActionRow() {
    comparison_->setMenu(menu_);
    comparison_->setToolTip(tr("How this field is compared and ordered. The cells themselves never change."));
    connect(menu_, &KeyOptionsMenu::optionsChosen, this, &KeyPartEditor::chooseOptions);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(comparison_);
    row->addStretch();
    up_ = addToolButton(row, "up", tr("Compare this field earlier"));
    down_ = addToolButton(row, "down", tr("Compare this field later"));
    connect(up_, &QToolButton::clicked, this, [this] { exchangeWith(depth_ - 1); });
    connect(down_, &QToolButton::clicked, this, [this] { exchangeWith(depth_ + 1); });
    connect(addToolButton(row, "remove", tr("Remove this field from the key")), &QToolButton::clicked, this,
            &KeyPartEditor::remove);
    return row;
}

void KeyPartEditor::refresh() {
    const std::vector<KeyPart>& key = document_->step().key;
    const KeyPart& part = key[depth_];
    for (const Side side : bothSides) {
        fields_[side]->showNames(document_->findings().fieldNames(side), part.field[side]);
        fields_[side]->setEnabled(document_->plan() != nullptr);
    }

    for (QWidget* widget : std::initializer_list<QWidget*>{findChild<QLabel*>("equals"), fields_.secondary})
        widget->setVisible(document_->step().sides().size() > 1);

    menu_->showOptions(part.options);
    comparison_->setText(keyOptionInWords(comparisonWord(part.options)));
    QStringList further = part.options.words();
    further.removeOne(comparisonWord(part.options));
    std::ranges::transform(further, further.begin(), keyOptionInWords);
    furtherOptions_->setText(further.join(" · "));
    furtherOptions_->setVisible(!further.isEmpty());

    up_->setVisible(key.size() > 1);
    down_->setVisible(key.size() > 1);
    up_->setEnabled(depth_ > 0);
    down_->setEnabled(depth_ + 1 < key.size());
}

void KeyPartEditor::chooseField(Side side, const QString& name) {
    const KeyPart earlier = document_->step().key[depth_];
    if (earlier.field[side] == name || !document_->plan())
        return;
    KeyPart part = earlier;
    part.field[side] = name;
    KeyOptions usual;
    if (side == Side::Primary) {
        const Fields& secondary = fieldsOnSide(*document_, Side::Secondary);
        const KeyPart fresh = keyPartOn(*document_, static_cast<std::size_t>(fields_.primary->currentIndex()),
                                        FieldIndex(secondary).find(earlier.field.secondary));
        part.field = fresh.field;
        usual = fresh.options;
    }
    for (const Side changed : bothSides) {
        const Field* field = keyFieldOf(*document_, part, changed);
        if (field && part.field[changed] != earlier.field[changed])
            part.options = fittedTo(*field, part.options);
    }
    if (part.options != earlier.options || isTextByDefault(*document_, earlier))
        part.options.comparison = usual.comparison;
    document_->edit(tr("Change Key Field"), [&](Step& step) { step.key[depth_] = part; });
}

void KeyPartEditor::chooseOptions(const KeyOptions& options) {
    document_->edit(tr("Change Key Options"), [&](Step& step) { step.key[depth_].options = options; });
}

void KeyPartEditor::exchangeWith(std::size_t depth) {
    document_->edit(tr("Reorder Key"), [&](Step& step) { std::swap(step.key[depth_], step.key[depth]); });
}

void KeyPartEditor::remove() {
    document_->edit(tr("Remove Key Field"),
                    [this](Step& step) { step.key.erase(step.key.begin() + static_cast<std::ptrdiff_t>(depth_)); });
}

} // namespace interfile
