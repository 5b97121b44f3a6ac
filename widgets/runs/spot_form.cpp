#include "widgets/runs/spot_form.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "widgets/runs/emblems.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace tactus::runs {

SpotForm::SpotForm(std::function<void(const Plan&)> change)
    : m_change(std::move(change)), m_form(new QFormLayout(this)) {
    using Kind = Spot::Kind;
    m_form->setContentsMargins({});
    addText("run title", tr("Title"), Kind::Run, [this]() -> auto& { return m_plan.title; });
    addStartNumber("run health", tr("Health"), 1, arrows::mostStartHealth, &Plan::health);
    addStartNumber("run currency", tr("Currency"), 0, mostPay, &Plan::currency);
    addStartNumber("run rerolls", tr("Rerolls"), 0, mostStartRerolls, &Plan::rerolls);
    addText("stage name", tr("Name"), Kind::Stage, [this]() -> auto& { return stage().name; });
    addIntroduced();
    addMechanic();
    addPay("stage pay", tr("The usual"), Kind::Stage, [this]() -> auto& { return stage().pay; });
    addPay("level pay", tr("The stage's"), Kind::Level,
           [this]() -> auto& { return levelAt(m_plan, m_spot)->pay; });
}

void SpotForm::addRow(const QString& name, const QString& label, Row row) {
    row.control->setObjectName(name);
    row.control->setAccessibleName(label);
    row.control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(label, row.control);
    m_rows.push_back(std::move(row));
}

void SpotForm::addText(const QString& name, const QString& label, Spot::Kind kind,
                       const std::function<std::string&()>& value) {
    auto* field = new QLineEdit;
    field->setMaxLength(80);
    connect(field, &QLineEdit::editingFinished, this, [this, field, value] {
        if (!field->isModified()) return;
        field->setModified(false);
        value() = field->text().toStdString();
        commit();
    });
    addRow(name, label, {field, kind, [field, value] {
                             if (field->isModified() && field->hasFocus()) return;
                             field->setText(qString(value()));
                             field->setCursorPosition(0);
                         }});
}

void SpotForm::addStartNumber(const QString& name, const QString& label, int least, int most,
                              int Plan::*value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this, value](int number) {
        m_plan.*value = number;
        commit();
    });
    addRow(name, label, {box, Spot::Kind::Run, [this, box, value] {
                             if (box->value() != m_plan.*value) box->setValue(m_plan.*value);
                         }});
}

void SpotForm::addPay(const QString& name, const QString& usual, Spot::Kind kind,
                      const std::function<std::optional<int>&()>& value) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(usual);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), field));
    connect(field, &QLineEdit::editingFinished, this, [this, field, value] {
        if (!field->isModified()) return;
        field->setModified(false);
        value() =
            field->text().isEmpty() ? std::nullopt : std::optional(std::min(field->text().toInt(), mostPay));
        commit();
    });
    addRow(name, tr("Base pay"), {field, kind, [field, value] {
                                      if (!field->isModified() || !field->hasFocus())
                                          field->setText(value() ? QString::number(*value()) : "");
                                  }});
}

void SpotForm::addIntroduced() {
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto addChoice = [this](QMenu& into, const std::string& name) {
        QAction* choice = into.addAction(introducedText(name).replace("&", "&&"));
        choice->setCheckable(true);
        connect(&into, &QMenu::aboutToShow, this, [this, choice, name] {
            choice->setChecked(std::ranges::count(stage().introduces, name) > 0);
        });
        connect(choice, &QAction::triggered, this, [this, name] {
            if (m_spot.kind != Spot::Kind::Stage) return;
            if (std::erase(stage().introduces, name) == 0) stage().introduces.push_back(name);
            commit();
        });
    };
    for (const std::string_view name : arrows::arrowTypeNames) addChoice(*menu, std::string(name));
    menu->addSeparator();
    for (const auto& [label, rows] :
         {std::pair(tr("Challenges"), arrows::challenges()), {tr("Courses"), arrows::courseChallenges()}}) {
        QMenu* part = menu->addMenu(label);
        for (const arrows::Challenge& row : rows) addChoice(*part, row.name);
    }
    addRow("stage introduces", tr("Brings in"),
           {button, Spot::Kind::Stage, [this, button] {
                QStringList names;
                for (const std::string& name : stage().introduces) names << introducedText(name);
                const QString all = names.isEmpty() ? tr("Nothing new") : names.join(", ");
                button->setText(names.size() < 2 ? all
                                                 : tr("%1 +%2")
                                                       .arg(button->fontMetrics().elidedText(
                                                           names[0], Qt::ElideRight, 110))
                                                       .arg(names.size() - 1));
                button->setToolTip(asRichText(all));
                button->setAccessibleDescription(all);
            }});
}

void SpotForm::addMechanic() {
    auto* box = new QComboBox;
    box->addItem(tr("None"), QString());
    for (const arrows::Challenge& boss : arrows::bosses()) {
        box->addItem(qString(boss.label), qString(boss.name));
        box->setItemData(box->count() - 1, qString(boss.about), Qt::ToolTipRole);
    }
    connect(box, &QComboBox::activated, this, [this, box] {
        if (m_spot.kind != Spot::Kind::Stage) return;
        stage().mechanic = box->currentData().toString().toStdString();
        commit();
    });
    addRow("stage mechanic", tr("Boss mechanic"),
           {box, Spot::Kind::Stage,
            [this, box] { box->setCurrentIndex(std::max(0, box->findData(qString(stage().mechanic)))); }});
}

void SpotForm::showSpot(Plan plan, Spot spot) {
    m_plan = std::move(plan);
    m_spot = spot;
    for (const Row& row : m_rows) {
        // Also as it is hidden, since what is half typed was for another spot.
        const QSignalBlocker quiet(row.control);
        const bool belongs = row.kind == (spot.kind == Spot::Kind::Boss ? Spot::Kind::Level : spot.kind);
        m_form->setRowVisible(row.control, belongs);
        if (belongs) row.refresh();
    }
}

} // namespace tactus::runs
