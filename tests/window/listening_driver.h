#pragma once

#include "tests/window/map_driver.h"

#include <QLabel>
#include <QPushButton>

#include <catch2/catch.hpp>

namespace tactus {

template <class Base>
class Listening : public Base {
public:
    /// 20 s of clicks at 150 BPM from 0.3 s.
    std::filesystem::path writeBeat() {
        std::vector<double> clicks(49);
        for (int beat = 0; beat < std::ssize(clicks); ++beat) clicks[beat] = 0.3 + beat * 0.4;
        return this->folder.writeClicks("song.wav", 20, clicks);
    }

    QWidget* banner() { return this->window.template findChild<QWidget*>("banner file.tempo"); }

    void waitForBanner(const QString& words) {
        INFO(words.toStdString());
        Base::waitUntil([&] {
            return banner() != nullptr &&
                   std::ranges::any_of(banner()->template findChildren<QLabel*>(),
                                       [&](QLabel* label) { return label->text().contains(words); });
        });
    }

    void choose(const QString& label) {
        const auto buttons = banner()->template findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, label, &QPushButton::text);
        REQUIRE(button != buttons.end());
        (*button)->click();
        this->settle();
    }

    double bpm() { return this->editor().tempo().sections().front().bpm(); }
    double distanceToClick() {
        return std::remainder(this->editor().tempo().secondsAt({8}).value - 0.3, 0.4);
    }
};

} // namespace tactus
