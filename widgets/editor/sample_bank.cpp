#include "widgets/editor/sample_bank.h"

#include "widgets/look/skin.h"

namespace tactus {
namespace {

audio::BuiltInSample builtInFor(Sound::Voice voice) {
    using audio::BuiltInSample;
    switch (voice) {
    case Sound::Voice::Hit: break;
    case Sound::Voice::Accent: return BuiltInSample::Accent;
    case Sound::Voice::Whistle: return BuiltInSample::Whistle;
    case Sound::Voice::Finish: return BuiltInSample::Finish;
    case Sound::Voice::Clap: return BuiltInSample::Clap;
    case Sound::Voice::Tick: return BuiltInSample::Tick;
    }
    return BuiltInSample::Hit;
}

} // namespace

void SampleBank::setFinder(Finder finder) {
    m_finder = std::move(finder);
    m_samples.clear();
    m_wanted.clear();
    ++m_generation;
}

std::shared_ptr<const audio::Sample> SampleBank::sampleFor(const Sound& sound) {
    if (!sound.sample.empty() && m_finder) {
        const auto [known, isNew] = m_samples.try_emplace(sound.sample);
        if (known->second) return *known->second;
        if (const auto path = isNew ? m_finder(sound.sample) : std::nullopt) {
            m_wanted[sound.sample] = *path;
            loadWanted();
        }
    }
    if (const auto ofSkin = currentSkin().sampleFor(sound)) return *ofSkin;
    return audio::builtInSample(builtInFor(sound.voice));
}

void SampleBank::loadWanted() {
    if (m_job.isRunning() || m_wanted.empty()) return;
    m_job.start(
        [wanted = std::exchange(m_wanted, {})] {
            Samples read;
            for (const auto& [name, path] : wanted) read[name] = audio::loadSample(path).value_or(nullptr);
            return read;
        },
        [this, generation = m_generation](const Samples& read) {
            if (generation == m_generation) {
                for (const auto& [name, sample] : read) m_samples[name] = sample;
            }
            loadWanted();
            if (m_loaded) m_loaded();
        });
}

} // namespace tactus
