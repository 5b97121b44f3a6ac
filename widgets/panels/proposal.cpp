#include "widgets/panels/proposal.h"

#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tactus {

Proposal::Proposal(const QString& name, const QString& buttonText, std::function<Forecast()> prepare,
                   std::function<void()> act)
    : m_prepare(std::move(prepare)), m_words(plainLabel()), m_button(new QPushButton(buttonText)) {
    m_button->setObjectName(name);
    m_words->setObjectName(name + "Forecast");
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->setEnabled(false);
    connect(m_button, &QPushButton::clicked, this, std::move(act));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_words, 1);
    row->addWidget(m_button, 0, Qt::AlignTop);
}

void Proposal::renew() {
    m_isStale = true;
    if (isVisible()) m_start.request();
}

void Proposal::start() {
    if (m_job.isRunning() || !std::exchange(m_isStale, false)) return;
    m_job.start(m_prepare(), [this](const Result<std::string>& forecast) {
        if (m_isStale) return renew();
        m_words->setText(qString(forecast ? *forecast : forecast.error()));
        m_button->setEnabled(forecast.has_value());
    });
}

} // namespace tactus
