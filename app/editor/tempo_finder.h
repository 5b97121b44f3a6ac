#pragma once

#include "widgets/editor/listener.h"
#include "widgets/panels/banners.h"

#include <QCoreApplication>

namespace tactus {

class Editor;

constexpr std::string_view timingStep = "Time the song";

/// Listens to the song on a worker, and says in a banner what it heard. Only a chart that nobody has
/// timed yet is changed unasked.
class TempoFinder : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TempoFinder)

public:
    TempoFinder(Editor& editor, Banners& banners);

    /// In the loop, if there is one.
    void find();
    /// Tells how far the chart's grid lies from the song.
    void check();

    bool isListening() const { return m_then != nullptr; }

private:
    using Sections = std::vector<audio::TempoSection>;

    bool isUntimed() const;
    void timeNewChart();
    void listen(audio::SongSpan span, std::function<void()> then);
    void take(const audio::Timing* heard, audio::SongSpan span);
    void stop();

    Banner::Button snapToHeardButton();
    void offer(std::optional<std::size_t> applied);
    void apply(std::size_t reading);
    const Sections& sectionsOf(std::size_t reading) const;
    QString describe(const Sections& sections) const;
    void reportFit();
    void post(const Banner& banner);

    Editor& m_editor;
    Banners& m_banners;
    std::shared_ptr<const audio::Song> m_song;
    TempoMap m_postedOn;
    audio::SongSpan m_span;
    /// Of that span of that song. Reading 0 is its own sections, and the alternatives follow.
    audio::Timing m_heard;
    /// What to do once it has been heard.
    std::function<void()> m_then;
    /// For spans; the whole song is the editor's to hear.
    Listener m_spanListener;
};

} // namespace tactus
