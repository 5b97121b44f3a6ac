#include "widgets/runs/loadout_page.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "widgets/runs/emblems.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace tactus::runs {

LoadoutPage::LoadoutPage(QWidget& window, std::function<void(const Loadout&, bool)> use) : FormPage(window) {
    setObjectName("loadout page");
    setAccessibleName(tr("Playtest loadout"));
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setMaximumSize(1300, 720);
    (new QHBoxLayout(this))->addWidget(card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(24, 16, 24, 16);
    column->addWidget(headingLabel(accessibleName(), 24));
    column->addWidget(plainLabel(tr("Test any level as a player might come to it in a run. It applies to "
                                    "every test until you turn it off."),
                                 colour::dimText));
    column->addSpacing(6);
    column->addLayout(makeStart());
    auto* area = new QScrollArea;
    makeScrolling(*area, makeUpgrades());
    column->addWidget(area, 1);

    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    const auto addButton = [&](const QString& label, const std::function<void()>& run) {
        auto* button = new QPushButton(label);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    const auto finish = [this, use = std::move(use)](bool playsNow) {
        uncover();
        use(loadout(), playsNow);
    };
    addButton(tr("Turn on and test"), [finish] { finish(true); })->setProperty("leads", true);
    addButton(tr("Turn on"), [finish] { finish(false); });
    buttons->addStretch();
    addButton(tr("Clear all"), [this] { showLoadout({}); });
    addButton(tr("Cancel"), [this] { uncover(); });
}

QLayout* LoadoutPage::makeStart() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& label, QWidget* control) {
        control->setObjectName(name);
        control->setAccessibleName(label);
        control->setMinimumWidth(70);
        row->addWidget(new QLabel(label));
        row->addWidget(control);
        row->addSpacing(18);
    };
    add("health", tr("Health"), m_health = new QSpinBox);
    add("full health", tr("Full health"), m_fullHealth = new QSpinBox);
    add("currency", tr("Currency"), m_currency = new QSpinBox);
    add("boss", tr("Boss mechanic"), m_boss = new QComboBox);
    for (QSpinBox* box : {m_health, m_fullHealth}) {
        box->setRange(1, arrows::mostStartHealth);
        box->setKeyboardTracking(false);
    }
    connect(m_health, &QSpinBox::valueChanged, this,
            [this](int health) { m_fullHealth->setValue(std::max(health, m_fullHealth->value())); });
    connect(m_fullHealth, &QSpinBox::valueChanged, this,
            [this](int full) { m_health->setValue(std::min(full, m_health->value())); });
    m_currency->setRange(0, arrows::mostCurrency);
    m_currency->setSingleStep(100);
    m_boss->addItem(tr("None"), QString());
    for (const arrows::Challenge& boss : arrows::bosses())
        m_boss->addItem(qString(boss.label), qString(boss.name));
    QLabel* about = plainLabel({}, colour::dimText);
    connect(m_boss, &QComboBox::currentIndexChanged, about, [about](int index) {
        about->setText(index > 0 ? qString(arrows::bosses()[index - 1].about) : "");
    });
    row->addWidget(about, 1);
    return row;
}

QLayout* LoadoutPage::makePick(const arrows::Upgrade& upgrade) {
    Pick pick{&upgrade, new QCheckBox(qString(upgrade.label))};
    pick.isHeld->setObjectName(qString(upgrade.id));
    pick.isHeld->setIcon(icon(emblemOf(upgrade.id), upgradeTint(upgrade)));
    pick.isHeld->setAccessibleDescription(qString(upgrade.text));
    auto* row = new QHBoxLayout;
    row->addWidget(pick.isHeld, 1);
    if (upgrade.mostCopies > 1) {
        pick.copies = new QSpinBox;
        pick.copies->setRange(1, upgrade.mostCopies);
        pick.copies->setPrefix("×");
        pick.copies->setAccessibleName(tr("Copies of %1").arg(qString(upgrade.label)));
        pick.copies->setEnabled(false);
        connect(pick.isHeld, &QCheckBox::toggled, pick.copies, &QWidget::setEnabled);
        row->addWidget(pick.copies);
    }
    m_picks.push_back(pick);
    return row;
}

QWidget* LoadoutPage::makeUpgrades() {
    auto* body = new QWidget;
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins(0, 12, 0, 0);
    columns->setSpacing(22);
    for (std::size_t index = 0; index < arrows::categoryNames.size(); ++index) {
        auto* column = new QVBoxLayout;
        columns->addLayout(column, 1);
        column->setSpacing(1);
        column->addWidget(headingLabel(categoryText(arrows::Category(index)), 15));
        for (const arrows::Upgrade& upgrade : arrows::upgrades()) {
            if (upgrade.category != arrows::Category(index) || upgrade.lifetime == arrows::Lifetime::Instant)
                continue;
            column->addSpacing(7);
            column->addLayout(makePick(upgrade));
            column->addWidget(plainLabel(qString(upgrade.text), colour::dimText));
        }
        column->addStretch();
    }
    return body;
}

void LoadoutPage::showLoadout(const Loadout& loadout) {
    m_fullHealth->setValue(loadout.maxHealth);
    m_health->setValue(loadout.health);
    m_currency->setValue(loadout.currency);
    m_boss->setCurrentIndex(std::max(0, m_boss->findData(qString(loadout.boss))));
    for (const Pick& pick : m_picks) {
        const auto held = loadout.upgrades.find(pick.upgrade->id);
        pick.isHeld->setChecked(held != loadout.upgrades.end());
        if (pick.copies != nullptr) pick.copies->setValue(pick.isHeld->isChecked() ? held->second : 1);
    }
}

Loadout LoadoutPage::loadout() const {
    Loadout loadout{.health = m_health->value(),
                    .maxHealth = m_fullHealth->value(),
                    .currency = m_currency->value(),
                    .boss = m_boss->currentData().toString().toStdString()};
    for (const Pick& pick : m_picks) {
        if (pick.isHeld->isChecked())
            loadout.upgrades[pick.upgrade->id] = pick.copies != nullptr ? pick.copies->value() : 1;
    }
    return loadout;
}

void LoadoutPage::open(const Loadout& loadout) {
    showLoadout(loadout);
    cover();
    m_health->setFocus(Qt::TabFocusReason);
}

} // namespace tactus::runs
