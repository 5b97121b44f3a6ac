#pragma once

#include "editor-core/arrows/upgrades/upgrade.h"
#include "widgets/runs/form_page.h"

#include <QCoreApplication>

#include <functional>

class QCheckBox;
class QComboBox;
class QLayout;
class QSpinBox;

namespace tactus::runs {

/// Where the playtest loadout is chosen.
class LoadoutPage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(LoadoutPage)

public:
    /// `use` is called once the page has closed.
    LoadoutPage(QWidget& window, std::function<void(const Loadout&, bool playsNow)> use);

    void open(const Loadout& loadout);

private:
    struct Pick {
        const arrows::Upgrade* upgrade = nullptr;
        QCheckBox* isHeld = nullptr;
        /// Null if only one can be held.
        QSpinBox* copies = nullptr;
    };

    QLayout* makeStart();
    QWidget* makeUpgrades();
    QLayout* makePick(const arrows::Upgrade& upgrade);
    void showLoadout(const Loadout& loadout);
    Loadout loadout() const;

    QSpinBox* m_health = nullptr;
    QSpinBox* m_fullHealth = nullptr;
    QSpinBox* m_currency = nullptr;
    QComboBox* m_boss = nullptr;
    std::vector<Pick> m_picks;
};

} // namespace tactus::runs
