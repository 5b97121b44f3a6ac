#pragma once

#include "editor-core/runs/balance.h"

#include <QCoreApplication>
#include <QWidget>

namespace tactus::runs {

/// One plot of the balance report. Its accessible description has the same figures in words.
class BalancePlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BalancePlot)

public:
    enum class Kind { Survival, Endings, Currency, Upgrades };

    explicit BalancePlot(Kind kind);

    /// `chosen` is the skill that is looked at closely. With no balances it is blank.
    void showBalances(std::vector<Balance> balances, std::size_t chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A figure for each level, and for endings one more for the win.
    struct Series {
        QString name;
        QRgb tint = 0;
        std::vector<double> values;
        bool isFaint = false;
    };

    std::vector<Series> series() const;
    /// The cards and modifiers, the most helpful first.
    std::vector<UpgradeFigures> cards() const;
    QString placeText(std::size_t index) const;
    QString valueText(double value) const;
    QString description() const;
    void paintSeries(QPainter& painter, const QRect& inner) const;
    void paintCards(QPainter& painter, const QRect& inner) const;

    Kind m_kind;
    std::vector<Balance> m_balances;
    std::size_t m_chosen = 0;
};

/// From red for the weakest to blue for the best.
QRgb skillTint(double skill);

} // namespace tactus::runs
