#include "widgets/arrows/preset_section.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/panels/field_form.h"

#include <QBoxLayout>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QPushButton>

#include <fmt/ranges.h>

namespace tactus::arrows {
namespace {

Field limitField(const Preset& preset, Limit limit) {
    const LimitRow& row = limitRows()[std::size_t(limit)];
    const bool isCount = limit == Limit::LongestRun;
    const double timeStep = preset.countsBeats ? 0.125 : 10;
    return {.key = std::string(row.key),
            .label = std::string(row.label),
            .value = preset[limit] ? numberText(*preset[limit]) : "off",
            .step = isCount ? 1 : timeStep,
            .unit = std::string(isCount ? "catches" : preset.unit()),
            .help = fmt::format("{}. Clear it to turn the rule off", row.help)};
}

} // namespace

PresetSection::PresetSection(Editor& editor, std::function<void()> finished, FileChooser askToOpen,
                             FileChooser askToSave)
    : m_editor(editor), m_finished(std::move(finished)), m_askToOpen(std::move(askToOpen)),
      m_askToSave(std::move(askToSave)), m_trouble(plainLabel({}, colour::error)) {
    setObjectName("presets");
    m_trouble->setObjectName("preset trouble");
    // A long path must not widen the panel.
    m_trouble->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    m_choice = addForm(tr("Soft rules"));
    addButtons();
    column->addWidget(m_trouble);
    using enum Limit;
    m_groups = {
        {addForm(tr("Shortest gap")), {GapSameSide, Gap45, Gap90, Gap135, Gap180}},
        {addForm(tr("Longest run")), {LongestRun}},
        {addForm(tr("Rest around a challenge")), {RestBefore, RestAfter}},
        {addForm(tr("Head start that an arrow may overtake")), {OvertakeSameSide, OvertakeOtherSide}}};

    m_reread.after(m_watcher, &QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged);
    m_refresh.after(editor, &Editor::chartChanged);
    connect(&editor, &Editor::opened, this, [this] { showOutcome({}); });
    reread();
}

FieldForm* PresetSection::addForm(const QString& heading) {
    auto* form = new FieldForm(Qt::Vertical, [this](const std::string& key, const std::string& value) {
        Result<> outcome = set(key, value);
        showOutcome(outcome);
        return outcome;
    });
    connect(form, &FieldForm::finished, this, m_finished);
    QLabel* label = headingLabel(heading);
    label->setContentsMargins(0, 8, 0, 0);
    layout()->addWidget(label);
    layout()->addWidget(form);
    return form;
}

void PresetSection::addButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& help, const std::function<Result<>()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName("preset " + text);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 16);
        connect(button, &QPushButton::clicked, this, [this, act] { showOutcome(act()); });
        row->addWidget(button);
        return button;
    };
    add(tr("Copy"), tr("Make a preset of your own from this one"), [this] { return addAndUse(preset()); });
    add(tr("Import…"), tr("Add a preset's file to yours, and use it"), [this] { return importFile(); });
    add(tr("Export…"), tr("Write this preset to a file, to share it"), [this] { return exportFile(); });
    m_delete = add(tr("Delete"), tr("Move this preset's file to the trash"), [this] { return remove(); });
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

void PresetSection::focusChoice() {
    m_choice->focusFirst();
}

const Preset& PresetSection::preset() const {
    return m_shelf->presetFor(levelOf(m_editor));
}

Result<> PresetSection::set(const std::string& key, const std::string& value) {
    // A field commits as it loses the focus, which may be because a map was opened.
    if (m_editor.view().game() != Game::Arrows) return {};
    Preset changed = preset();
    if (key == "preset") {
        use(value);
        return {};
    }
    if (key == "preset_name") return rename(std::string(trimmed(value)));
    if (key == "preset_usual") return m_shelf->makeUsual(value == "1" ? changed.name : "");
    if (key == "preset_unit") {
        changed.countIn(value == "beats", levelOf(m_editor).beatLength());
        return change(changed);
    }
    const std::optional<double> number = parseTypedNumber(value);
    if (!number && !trimmed(value).empty() && !equalsIgnoringCase(trimmed(value), "off"))
        return failure("A limit is a number, or nothing for none, and not {}.", excerpt(value));
    return changed.set(std::ranges::find(limitRows(), key, &LimitRow::key)->limit, number).and_then([&] {
        return change(changed);
    });
}

Result<> PresetSection::rename(const std::string& name) {
    Preset renamed = preset();
    const std::string old = std::exchange(renamed.name, name);
    if (!m_shelf->fileOf(old)) return addAndUse(renamed);
    return m_shelf->rename(old, name).map([&] { use(name); });
}

Result<> PresetSection::change(Preset changed) {
    if (changed == preset()) return {};
    if (m_shelf->fileOf(changed.name)) return m_shelf->save(changed);
    changed.name = "My " + changed.name;
    return addAndUse(changed);
}

Result<> PresetSection::addAndUse(Preset added) {
    return m_shelf->add(std::move(added)).map([this](const std::string& name) {
        use(name);
        emit m_editor.said(qString(fmt::format("This level now has your new preset {}.", excerpt(name))));
    });
}

Result<> PresetSection::importFile() {
    const std::optional<std::filesystem::path> file = m_askToOpen(m_editor.workspace().home().parent_path());
    if (!file) return {};
    return readPreset(*file).and_then([this](const Preset& read) -> Result<> {
        if (std::ranges::count(m_shelf->presets(), read) == 0) return addAndUse(read);
        use(read.name);
        return {};
    });
}

Result<> PresetSection::exportFile() {
    const std::optional<std::filesystem::path> file = m_askToSave(
        m_editor.workspace().home().parent_path() / (preset().name + std::string(presetExtension)));
    return file ? writeFile(*file, presetText(preset())) : Result<>();
}

Result<> PresetSection::remove() {
    const std::optional<std::filesystem::path> file = m_shelf->fileOf(preset().name);
    if (!file) return {};
    if (!QFile::moveToTrash(*file)) return failure("{} cannot be moved to the trash.", file->string());
    emit m_editor.said(qString(fmt::format("The preset {} is in the trash.", excerpt(preset().name))));
    use({});
    return {};
}

void PresetSection::use(const std::string& name) {
    m_editor.edit("Choose a preset", [&] { return namePreset(levelOf(m_editor), name); });
}

void PresetSection::showOutcome(const Result<>& outcome) {
    m_refusal = outcome ? "" : outcome.error();
    reread();
    if (!outcome) emit m_editor.said(qString(m_refusal));
}

void PresetSection::reread() {

    m_shelf = std::make_shared<const PresetShelf>(userPresetFolder());
    m_editor.problems().setPresets(m_shelf);
    // Another window or a text editor may change them.
    const QDir folder(userPresetFolder());
    if (folder.exists()) m_watcher.addPath(folder.path());
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) m_watcher.addPath(file.filePath());
    refresh();
}

void PresetSection::refresh() {
    const bool isLevel = m_editor.view().game() == Game::Arrows;
    setVisible(isLevel);
    if (!isLevel) return;
    const Preset& shown = preset();
    std::vector<std::string> names;
    for (const Preset& other : m_shelf->presets()) names.push_back(other.name);
    m_choice->setFields({{.key = "preset",
                          .label = "Preset",
                          .type = Field::Type::Choice,
                          .value = shown.name,
                          .choices = names,
                          .help = "Its breaches are warnings. The level names it in a comment"},
                         {.key = "preset_name",
                          .label = "Name",
                          .type = Field::Type::Text,
                          .value = shown.name,
                          .help = "Changing a built-in preset makes a copy of your own"},
                         {.key = "preset_unit",
                          .label = "Times in",
                          .type = Field::Type::Choice,
                          .value = std::string(shown.unit()),
                          .choices = {"ms", "beats"},
                          .help = "Limits in beats follow each level's tempo"},
                         {.key = "preset_usual",
                          .label = "My usual one",
                          .type = Field::Type::Flag,
                          .value = &shown == &m_shelf->usual() ? "1" : "0",
                          .help = "For every level that names no preset"}});
    for (const auto& [form, limits] : m_groups) {
        std::vector<Field> fields;
        for (const Limit limit : limits) {
            const bool isDiagonalTurn = limit == Limit::Gap45 || limit == Limit::Gap135;
            if (!isDiagonalTurn || levelOf(m_editor).laneCount() == 8)
                fields.push_back(limitField(shown, limit));
        }
        form->setFields(std::move(fields));
    }
    m_delete->setEnabled(m_shelf->fileOf(shown.name).has_value());
    m_trouble->setText(
        qString(m_refusal.empty() ? fmt::format("{}", fmt::join(m_shelf->troubles(), "\n")) : m_refusal));
    m_trouble->setHidden(m_trouble->text().isEmpty());
}

} // namespace tactus::arrows
