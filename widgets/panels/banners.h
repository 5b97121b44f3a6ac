#pragma once

#include <QWidget>

#include <functional>
#include <map>

namespace tactus {

struct Banner {
    enum class Tone { News, Warning, Error };

    struct Button {
        QString label;
        std::function<void()> run;
    };

    Tone tone = Tone::Warning;
    QString text;
    std::vector<Button> buttons;
};

/// Trouble and news, above the timeline, each with what mends it. They never take the focus.
class Banners : public QWidget {
public:
    Banners();

    /// Replaces the banner of that key. One that the user has closed stays closed until its text
    /// changes or it is withdrawn.
    void post(const QString& key, const Banner& banner);
    void withdraw(const QString& key);
    void withdrawAll(const QString& keyPrefix);

    /// For a page that covers the banners.
    std::function<void(const QString& key, const Banner&)> onPosted;

private:
    struct Posted {
        QString text;
        QWidget* widget = nullptr;
    };

    std::map<QString, Posted> m_posted;
};

} // namespace tactus
