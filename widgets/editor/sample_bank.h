#pragma once

#include "audio/samples.h"
#include "editor-core/document/chart.h"
#include "widgets/editor/background_job.h"

#include <filesystem>
#include <map>

namespace tactus {

/// The sample for each sound: the chart's own, read on a worker when first asked for, or Tactus's.
class SampleBank {
public:
    using Finder = std::function<std::optional<std::filesystem::path>(std::string_view sample)>;

    /// `loaded` is called when samples that were asked for have arrived.
    explicit SampleBank(std::function<void()> loaded = {}) : m_loaded(std::move(loaded)) {}

    /// Forgets all samples.
    void setFinder(Finder finder);

    /// Tactus's stands in until the chart's own is read. Null for a file that holds no sound, which
    /// is how a map silences one.
    std::shared_ptr<const audio::Sample> sampleFor(const Sound& sound);
    bool isLoading() const { return m_job.isRunning(); }

private:
    using Own = std::optional<std::shared_ptr<const audio::Sample>>;
    using Samples = std::map<std::string, Own>;

    void loadWanted();

    Finder m_finder;
    std::function<void()> m_loaded;
    Samples m_samples;
    std::map<std::string, std::filesystem::path> m_wanted;
    /// Tells samples of another finder from those that are still wanted.
    int m_generation = 0;
    BackgroundJob m_job;
};

} // namespace tactus
