#include "audio/decoding/song_loader.h"

#include "audio/decoding/block_schedule.h"

#include <future>

namespace tactus::audio {
namespace {

static_assert(blockFrames % LevelPyramid::bucketSizes.back() == 0);

std::vector<PcmFrame> quantised(std::span<const StereoFrame> sound) {
    std::vector<PcmFrame> frames(sound.size());
    std::ranges::transform(sound, frames.begin(), [](StereoFrame frame) {
        return PcmFrame{toPcm(frame.left), toPcm(frame.right)};
    });
    return frames;
}

} // namespace

SongBlock::SongBlock(std::span<const StereoFrame> sound) : frames(quantised(sound)), pyramid(frames) {}

SongLoader::SongLoader(const std::filesystem::path& path, std::function<void()> onProgress)
    : m_onProgress(onProgress ? std::move(onProgress) : [] {}),
      m_worker([this, path](const std::stop_token& stop) {
          try {
              if (const auto outcome = load(path, stop); !outcome) m_error = outcome.error();
          } catch (const std::bad_alloc&) {
              m_error = cannotRead(path, "there is not enough memory");
          }
          if (stop.stop_requested()) return;
          m_state = m_error.empty() ? Song::State::Ready : Song::State::Failed;
          m_onProgress();
      }) {}

double SongLoader::progress() const {
    return m_length == 0 ? 0 : m_filledCount / static_cast<double>(m_slots.size());
}

const SongBlock* SongLoader::blockAt(Frame frame) const noexcept {
    if (frame < 0 || frame >= m_length) return nullptr;
    const Slot& slot = m_slots[frame / blockFrames];
    return slot.isFilled ? slot.block.get() : nullptr;
}

Result<void> SongLoader::load(const std::filesystem::path& path, const std::stop_token& stop) {
    auto decoder = openDecoder(path, stop);
    if (!decoder) return failure(decoder.error());
    auto secondDecoder = (*decoder)->reopen();
    BlockReader reader(std::move(*decoder));
    BlockSchedule schedule(reader.blockCount());
    m_slots = std::vector<Slot>(reader.blockCount());
    m_length = reader.length();

    auto secondWorker = std::async(std::launch::async, [&] {
        if (!secondDecoder) return;
        BlockReader secondReader(std::move(secondDecoder));
        for (std::optional<int> block; !stop.stop_requested() && (block = schedule.takeAfter(block));)
            fill(*block, secondReader);
    });
    while (!stop.stop_requested()) {
        const auto block =
            schedule.takeFrom(static_cast<int>(std::clamp<Frame>(m_wanted, 0, m_length) / blockFrames));
        if (!block) break;
        fill(*block, reader);
        reportNowAndThen();
    }
    secondWorker.get();
    return {};
}

void SongLoader::fill(int block, BlockReader& reader) {
    m_slots[block].block = std::make_unique<SongBlock>(reader.read(block));
    m_slots[block].isFilled = true;
    ++m_filledCount;
}

void SongLoader::reportNowAndThen() {
    const auto now = std::chrono::steady_clock::now();
    if (now < m_nextReport) return;
    m_nextReport = now + std::chrono::milliseconds(50);
    m_onProgress();
}

} // namespace tactus::audio
