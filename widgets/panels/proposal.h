#pragma once

#include "editor-core/document/result.h"
#include "widgets/editor/background_job.h"
#include "widgets/panels/deferred.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tactus {

/// A button beside the words that say what it will do. They are worked out on a worker, while it shows.
class Proposal : public QWidget {
public:
    /// Gives what the button will do, or why it can do nothing.
    using Forecast = std::function<Result<std::string>()>;

    /// `prepare` runs on the window's thread, and takes the snapshots that its forecast needs.
    Proposal(const QString& name, const QString& buttonText, std::function<Forecast()> prepare,
             std::function<void()> act);

    void renew();
    template <class Sender, class... Signals>
    void renewAfter(const Sender& sender, Signals... signal) {
        (connect(&sender, signal, this, &Proposal::renew), ...);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { renew(); }

private:
    void start();

    std::function<Forecast()> m_prepare;
    QLabel* m_words;
    QPushButton* m_button;
    bool m_isStale = true;
    Deferred m_start{[this] { start(); }, 30};
    BackgroundJob m_job;
};

} // namespace tactus
