#include "widgets/catch/copier_page.h"

#include "widgets/catch/map_view.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/chart_tabs.h"
#include "widgets/panels/field_form.h"

#include <QCheckBox>
#include <QGridLayout>

namespace tactus::osu {
namespace {

constexpr std::array<std::string_view, 3> copiedPartNames{"Hitsounds", "Timing", "Metadata"};

struct CopierSwitch {
    CopiedPart part;
    bool CopyOptions::*option;
    const char* name;
    const char* text;
};

constexpr std::array copierSwitches{
    CopierSwitch{CopiedPart::Hitsounds, &CopyOptions::clearsOthers, "clearsOthers",
                 "Clear the hits that have no match"},
    CopierSwitch{CopiedPart::Timing, &CopyOptions::keepsBeats, "keepsBeats", "Objects keep their beats"},
    CopierSwitch{CopiedPart::Timing, &CopyOptions::kiai, "copiesKiai", "Kiai too"},
    CopierSwitch{CopiedPart::Metadata, &CopyOptions::colours, "copiesColours", "Combo colours"},
    CopierSwitch{CopiedPart::Metadata, &CopyOptions::background, "copiesBackground", "Background"},
    CopierSwitch{CopiedPart::Metadata, &CopyOptions::previewTime, "copiesPreview", "Preview time"},
    CopierSwitch{CopiedPart::Metadata, &CopyOptions::bookmarks, "copiesBookmarks", "Bookmarks"}};

} // namespace

CopierPage::CopierPage(Editor& editor, const std::function<void()>& finished)
    : m_editor(editor), m_form(new FieldForm(Qt::Vertical,
                                             [this](const std::string& key, const std::string& value) {
                                                 set(key, value);
                                                 return Result<>();
                                             })),
      m_proposal(new Proposal(
          "copyToSet", tr("Copy"), [this] { return forecast(); },
          [this, finished] {
              copy();
              finished();
          })) {
    auto* boxes = new QGridLayout;
    std::array<int, copiedPartNames.size()> placed{};
    for (const CopierSwitch& row : copierSwitches) {
        QCheckBox* box = m_boxes.emplace_back(new QCheckBox(tr(row.text)));
        box->setObjectName(row.name);
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(m_options.*row.option);
        connect(box, &QCheckBox::toggled, this, [this, &row](bool isOn) {
            m_options.*row.option = isOn;
            m_proposal->renew();
        });
        const int place = placed[std::size_t(row.part)]++;
        boxes->addWidget(box, place / 2, place % 2);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_form);
    column->addLayout(boxes);
    column->addWidget(m_proposal);
    column->addStretch();

    connect(m_form, &FieldForm::finished, this, finished);
    connect(&editor, &Editor::switched, this, [this] {
        m_takesOther = false;
        m_target = nullptr;
    });
    m_refresh.after(editor, &Editor::historyChanged, &Editor::optionsChanged);
}

void CopierPage::choose(CopiedPart part) {
    m_options.part = part;
    refresh();
}

std::vector<CopierPage::Choice> CopierPage::sources() const {
    std::vector<Choice> choices{{"This difficulty", &m_editor.chart()}};
    if (const Chart* other = m_editor.comparison().other()) choices.push_back({"The other chart", other});
    return choices;
}

const Map& CopierPage::source() const {
    return static_cast<const Map&>(*(m_takesOther ? sources().back() : sources().front()).chart);
}

std::vector<CopierPage::Choice> CopierPage::targets() const {
    std::vector<Choice> choices{{"All difficulties"}};
    for (const std::size_t file : filesInTabOrder(m_editor)) {
        const Chart* chart = m_editor.workspace().files()[file].chart.get();
        if (chart == &source()) continue;
        std::string text = qString(m_editor.view().titleOf(*chart)).left(32).toStdString();
        // A choice is known by its text.
        while (std::ranges::count(choices, text, &Choice::text) > 0) text += '\'';
        choices.push_back({std::move(text), chart});
    }
    return choices;
}

std::vector<std::size_t> CopierPage::targetFiles() const {
    std::vector<std::size_t> files = filesInTabOrder(m_editor);
    std::erase_if(files, [this](std::size_t file) {
        const Chart* chart = m_editor.workspace().files()[file].chart.get();
        return chart == &source() || (m_target != nullptr && chart != m_target);
    });
    return files;
}

void CopierPage::set(const std::string& key, const std::string& value) {
    if (key == "copiedPart")
        m_options.part = CopiedPart(std::ranges::find(copiedPartNames, value) - copiedPartNames.begin());
    if (key == "copyFrom") m_takesOther = value != sources().front().text;
    for (const Choice& choice : key == "copyTo" ? targets() : std::vector<Choice>()) {
        if (choice.text == value) m_target = choice.chart;
    }
    refresh();
}

void CopierPage::refresh() {
    if (!isVisible() || m_editor.view().game() != Game::Catch) return;
    if (targetFiles().empty()) m_target = nullptr;
    const auto fieldOf = [](const char* key, const char* label, const std::vector<Choice>& choices,
                            const Chart* chosen) {
        Field field{key, label, Field::Type::Choice};
        for (const Choice& choice : choices) {
            field.choices.push_back(choice.text);
            if (choice.chart == chosen) field.value = choice.text;
        }
        return field;
    };
    Field from = fieldOf("copyFrom", "From", sources(), &source());
    from.help = "To copy from a guest's file, choose it as the other chart under Compare";
    m_form->setFields({{"copiedPart",
                        "Copy",
                        Field::Type::Choice,
                        std::string(copiedPartNames[std::size_t(m_options.part)]),
                        {copiedPartNames.begin(), copiedPartNames.end()}},
                       from,
                       fieldOf("copyTo", "To", targets(), m_target)});
    for (std::size_t i = 0; i < m_boxes.size(); ++i)
        m_boxes[i]->setVisible(copierSwitches[i].part == m_options.part);
    m_proposal->renew();
}

Proposal::Forecast CopierPage::forecast() const {
    if (m_editor.view().game() != Game::Catch || targetFiles().empty())
        return [] { return Result<std::string>(failure("There is no other difficulty to copy to.")); };
    std::vector<std::pair<std::string, std::shared_ptr<const Map>>> maps;
    for (const std::size_t file : targetFiles()) {
        const auto& map = static_cast<const Map&>(*m_editor.workspace().files()[file].chart);
        maps.emplace_back(m_editor.view().titleOf(map), std::make_shared<Map>(map));
    }
    return
        [maps, from = std::make_shared<const Map>(source()), options = m_options]() -> Result<std::string> {
            std::string text;
            bool changesAny = false;
            for (const auto& [name, map] : maps) {
                const Copy planned = copyInto(*map, *from, options);
                changesAny |= !planned.edit.patch.empty();
                text += fmt::format("{}{}: {}.", text.empty() ? "" : "\n", name, planned.summary);
            }
            if (!changesAny) return tl::unexpected(text);
            return text;
        };
}

void CopierPage::copy() {
    const std::string part = qString(copiedPartNames[std::size_t(m_options.part)]).toLower().toStdString();
    int changed = 0;
    m_editor.perform("Copy " + part, [&](Transaction& transaction) {
        for (const std::size_t file : targetFiles()) {
            const auto& target = static_cast<const Map&>(*m_editor.workspace().files()[file].chart);
            Edit edit = copyInto(target, source(), m_options).edit;
            if (!edit.patch.empty()) ++changed;
            transaction.apply(file, std::move(edit));
        }
    });
    emit m_editor.said(qString(
        fmt::format("Copied {} to {} {}.", part, changed, changed == 1 ? "difficulty" : "difficulties")));
}

} // namespace tactus::osu
