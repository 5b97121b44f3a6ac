#include "editor-core/playtest/play_store.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/playtest/chart_members.h"
#include "editor-core/playtest/playtest.h"

namespace tactus {
namespace {

constexpr std::string_view replayPrefix = "play-";
constexpr std::string_view feedbackPrefix = "feedback-";
constexpr std::string_view reviewPrefix = "review-";
constexpr std::string_view responsePrefix = "response-";
constexpr std::string_view versionPrefix = "chart-";

/// Without the tester, so that results saved again under another name replace the first.
std::string fileOf(const Replay& replay) {
    return fmt::format("{}{}-{}.json", replayPrefix, replay.playedAt, replay.inputs.size());
}

std::string fileOf(const Feedback& feedback) {
    return fmt::format("{}{}.json", feedbackPrefix, feedback.begunAt);
}

std::string fileOf(const Review& review) {
    return fmt::format("{}{}.json", reviewPrefix, review.pastedAt);
}

std::string fileOf(const Response& response) {
    return fmt::format("{}{}-{}.json", responsePrefix, response.note.source, response.note.number);
}

/// The version may come from anyone's file, and must not become a path.
std::string fileOfVersion(std::string_view version) {
    return fmt::format("{}{}.zip", versionPrefix, portableName(version));
}

template <class Record>
Member memberOf(const Record& record) {
    return {fileOf(record), toJson(record)};
}

bool isTestersFile(std::string_view name) {
    return name.starts_with(replayPrefix) || name.starts_with(feedbackPrefix);
}

bool isRecordFile(std::string_view name) {
    return isTestersFile(name) || name.starts_with(reviewPrefix) || name.starts_with(responsePrefix);
}

Result<> readRecord(std::string_view name, std::string_view text, Records& records) {
    if (name.starts_with(replayPrefix))
        return fromJson<Replay>(text).map(
            [&](Replay replay) { records.replays.push_back(std::move(replay)); });
    if (name.starts_with(reviewPrefix))
        return fromJson<Review>(text).map(
            [&](Review review) { records.reviews.push_back(std::move(review)); });
    if (name.starts_with(responsePrefix))
        return fromJson<Response>(text).map(
            [&](const Response& response) { records.responses[response.note] = response; });
    return fromJson<Feedback>(text).map(
        [&](Feedback words) { records.feedback.push_back(std::move(words)); });
}

} // namespace

Response Records::responseTo(NoteId note) const {
    const auto found = responses.find(note);
    return found == responses.end() ? Response{note} : found->second;
}

Result<> PlayStore::write(const Member& file) const {
    std::error_code ignored;
    std::filesystem::create_directories(m_folder, ignored);
    return writeFile(m_folder / file.name, file.bytes);
}

Records PlayStore::load() const {
    Records records;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(m_folder, error)) {
        const std::string name = entry.path().filename().string();
        if (!isRecordFile(name) || !name.ends_with(".json")) continue;
        if (const Result<std::string> text = readFile(entry.path(), mostChartBytes))
            readRecord(name, *text, records);
    }
    std::ranges::sort(records.replays, {}, &Replay::playedAt);
    std::ranges::sort(records.feedback, {}, &Feedback::begunAt);
    std::ranges::sort(records.reviews, {}, &Review::pastedAt);
    return records;
}

Result<> PlayStore::add(Replay replay, const Chart& played) const {
    const std::vector<Member> members = membersOf(played);
    replay.version = versionOf(members);
    const std::string name = fileOfVersion(replay.version);
    std::error_code error;
    const Result<> stored = std::filesystem::exists(m_folder / name, error)
                                ? Result<>()
                                : Archive().with(members, {}).and_then([&](const Archive& packed) {
                                      return write({name, packed.bytes()});
                                  });
    return stored.and_then([&] { return write(memberOf(replay)); });
}

Result<> PlayStore::put(const Feedback& feedback) const {
    return write(memberOf(feedback));
}

Result<> PlayStore::put(const Response& response) const {
    return write(memberOf(response));
}

Result<std::size_t> PlayStore::add(Review review) const {
    std::set<std::pair<std::string, std::size_t>> known;
    for (const Review& earlier : load().reviews) {
        for (const ReviewNote& note : earlier.notes) known.emplace(note.text, note.stamps.size());
    }
    std::erase_if(review.notes, [&](const ReviewNote& note) {
        return known.contains({note.text, note.stamps.size()});
    });
    if (review.notes.empty()) return 0;
    return write(memberOf(review)).map([&] { return review.notes.size(); });
}

Result<std::unique_ptr<Chart>> PlayStore::chartOf(const Replay& replay) const {
    return Archive::open(m_folder / fileOfVersion(replay.version)).and_then([&](const Archive& archive) {
        return chartIn(archive, replay.seed, replay.picks);
    });
}

Result<> PlayStore::copyTo(const std::filesystem::path& folder) const {
    std::error_code error;
    if (!std::filesystem::exists(m_folder, error)) return {};
    std::filesystem::create_directories(folder, error);
    std::filesystem::copy(
        m_folder, folder,
        std::filesystem::copy_options::recursive | std::filesystem::copy_options::update_existing, error);
    return error ? Result<>(failure("{}: {}", folder.string(), error.message())) : Result<>();
}

void PlayStore::remove(const std::vector<Replay>& replays) const {
    std::error_code ignored;
    for (const Replay& replay : replays) std::filesystem::remove(m_folder / fileOf(replay), ignored);
    const std::vector<Replay> left = load().replays;
    for (const Replay& replay : replays) {
        if (std::ranges::find(left, replay.version, &Replay::version) == left.end())
            std::filesystem::remove(m_folder / fileOfVersion(replay.version), ignored);
    }
}

void PlayStore::forget(const std::optional<std::string>& tester) const {
    Records records = load();
    const auto stays = [&](const auto& record) { return tester && record.tester != *tester; };
    std::erase_if(records.replays, stays);
    std::erase_if(records.feedback, stays);
    std::erase_if(records.reviews, stays);
    remove(records.replays);
    const auto removeWithResponses = [&](const auto& record, std::int64_t source) {
        std::error_code ignored;
        std::filesystem::remove(m_folder / fileOf(record), ignored);
        for (const auto& [note, response] : records.responses) {
            if (note.source == source) std::filesystem::remove(m_folder / fileOf(response), ignored);
        }
    };
    for (const Feedback& words : records.feedback) removeWithResponses(words, words.begunAt);
    for (const Review& review : records.reviews) removeWithResponses(review, review.pastedAt);
}

void PlayStore::dropOldPlays() const {
    std::vector<Replay> own = load().replays;
    std::erase_if(own, [](const Replay& replay) { return !replay.tester.empty(); });
    if (own.size() <= mostOwnPlays) return;
    own.resize(own.size() - mostOwnPlays);
    remove(own);
}

Result<> PlayStore::saveResults(const Brief& brief, const std::filesystem::path& path) const {
    Records own = load();
    const auto isAnothers = [](const auto& record) { return !record.tester.empty(); };
    std::erase_if(own.replays, isAnothers);
    std::erase_if(own.feedback, isAnothers);
    std::string name(own.feedback.empty() ? "" : trimmed(own.feedback.back().signature));
    if (name.empty()) name = "Unnamed tester";

    std::vector<Member> members{memberOf(brief)};
    for (Feedback& words : own.feedback) {
        words.tester = name;
        members.push_back(memberOf(words));
    }
    std::set<std::string> versions;
    for (Replay& replay : own.replays) {
        replay.tester = name;
        members.push_back(memberOf(replay));
        const std::string file = fileOfVersion(replay.version);
        if (versions.insert(file).second) members.push_back({.name = file, .source = m_folder / file});
    }
    return Archive().with(members, {}).and_then([&](const Archive& packed) {
        return writeFile(path, packed.bytes());
    });
}

Result<std::string> PlayStore::addResults(const std::filesystem::path& path) const {
    const Result<Archive> archive = Archive::open(path);
    if (!archive) return tl::unexpected(archive.error());
    Records records;
    std::vector<Member> files;
    const Result<> read =
        archive->read(archive->entries(), [&](const Archive::Entry& entry, std::string bytes) {
            if (isTestersFile(entry.name)) return readRecord(entry.name, bytes, records);
            if (entry.name.starts_with(versionPrefix))
                files.push_back({portableName(entry.name), std::move(bytes)});
            return Result<>();
        });
    if (!read) return failure("{}: {}", path.string(), read.error());

    std::string tester;
    const auto take = [&](auto& record) {
        if (record.tester.empty()) record.tester = "Unnamed tester";
        tester = record.tester;
        files.push_back(memberOf(record));
    };
    std::ranges::for_each(records.replays, take);
    std::ranges::for_each(records.feedback, take);
    if (tester.empty()) return failure("{}: it holds no plays, notes or answers", path.string());
    for (const Member& file : files) {
        if (Result<> written = write(file); !written) return tl::unexpected(written.error());
    }
    return tester;
}

} // namespace tactus
