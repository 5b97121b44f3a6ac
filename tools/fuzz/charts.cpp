#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/pattern.h"
#include "editor-core/catch/map.h"
#include "editor-core/catch/patterns/pattern.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/rating.h"
#include "editor-core/editing/edits.h"
#include "editor-core/playtest/review.h"
#include "tools/fuzz/targets.h"

namespace tactus::fuzz {
namespace {

/// A few bytes can ask for millions of droplets. That is within the limits, but too slow to repeat.
bool isQuick(const Chart& chart) {
    const auto* const asMap = dynamic_cast<const osu::Map*>(&chart);
    return asMap == nullptr || asMap->objects().counts().total() < 5000;
}

std::unique_ptr<Chart> reopened(const Chart& chart) {
    Result<Document> document = Document::fromBytes(chart.document().toBytes());
    require(document.has_value(), "what is saved can be read");
    if (dynamic_cast<const osu::Map*>(&chart) != nullptr)
        return std::make_unique<osu::Map>(std::move(*document));
    return std::make_unique<arrows::Level>(std::move(*document));
}

std::vector<std::string> eventLines(const Chart& chart) {
    std::vector<std::string> lines;
    for (const LineId id : chart.eventsIn(allTime)) lines.emplace_back(chart.document().line(id).text());
    return lines;
}

void applyAndUndo(Chart& chart, Result<Edit> edit, const std::function<void()>& meanwhile = {}) {
    if (!edit) return;
    const std::string before = chart.document().toBytes();
    Patch undo = chart.apply(std::move(edit->patch));
    if (meanwhile) meanwhile();
    if (isQuick(chart))
        require(eventLines(chart) == eventLines(*reopened(chart)), "what is shown is what is saved");
    chart.apply(std::move(undo));
    require(chart.document().toBytes() == before, "undo gives the earlier bytes");
}

void exerciseRead(Chart& chart, const std::string& bytes) {
    require(chart.document().toBytes() == bytes, "a file is written back byte for byte");
    exercise(chart);
}

std::unique_ptr<Chart> levelOf(const std::string& events) {
    return std::make_unique<arrows::Level>(*Document::fromBytes("# BPM: 120\n" + events));
}

void checkWith(Member companion, const std::string& events) {
    const std::unique_ptr<Chart> chart = levelOf(events);
    chart->setCircumstances({.companions = std::make_shared<Companions>(Companions{std::move(companion)})});
    chart->check({});
    chart->rating("");
    chart->soundsIn(allTime);
}

} // namespace

void exercise(Chart& chart) {
    if (!isQuick(chart)) return;
    chart.check({.songLength = Seconds{60}});
    chart.rating("");
    chart.soundsIn(allTime);
    chart.settings();
    applyAndUndo(chart, chart.mend("tidy"), [&] {
        require(std::ranges::count(chart.remedies(), "tidy", &Remedy::key) == 0, "one tidying is enough");
    });

    const Selection all = allEvents(chart);
    if (all.empty()) return;
    chart.fieldsOf(all);
    chart.timestampOf(all, {});
    // One edit for each input keeps the rate up, and the input's size picks it.
    switch (chart.document().toBytes().size() % 6) {
    case 0: return applyAndUndo(chart, moveBy(chart, {*all.begin()}, {1.5}, 4, 1));
    case 1: return applyAndUndo(chart, chart.mirror(all));
    case 2: return applyAndUndo(chart, chart.reverse(all));
    case 3: return applyAndUndo(chart, chart.remove({*all.begin()}));
    case 4: return applyAndUndo(chart, chart.paste(chart.copy({*all.begin()}), {8}));
    default: return applyAndUndo(chart, chart.setSection(0, {0.25}, 173));
    }
}

void level(const std::string& bytes) {
    if (const auto read = Document::fromBytes(bytes).and_then(arrows::Level::read))
        exerciseRead(**read, bytes);
}

void map(const std::string& bytes) {
    if (const auto read = osu::Map::fromBytes(bytes)) exerciseRead(**read, bytes);
}

void pattern(const std::string& bytes) {
    arrows::looksLikePattern(bytes);
    const Result<arrows::Pattern> read = arrows::readPattern("a.asset", bytes);
    if (!read) return;
    const Result<arrows::Pattern> again = arrows::readPattern("a.asset", assetText(*read));
    require(again && assetText(*again) == assetText(*read), "a written pattern reads back");
    checkWith({"a.asset", bytes}, fmt::format("4,pattern,{},{},6\n5,arrow,up,5,normalarrow\n",
                                              int(read->shape.type), read->shape.length));
}

void catchPattern(const std::string& bytes) {
    const Result<LibraryPattern> read = readPatternFile(osu::patternFormat, "a.catchpattern", bytes);
    if (!read) return;
    const std::string written = patternFileText(osu::patternFormat, *read);
    require(readPatternFile(osu::patternFormat, "a.catchpattern", written).has_value(),
            "a written pattern reads back");
}

void table(const std::string& bytes) {
    const Member file{std::string(arrows::challengeTableName), bytes};
    const arrows::ChallengeTable read({file});
    const auto changed = std::ranges::find(read.rows(), true, &arrows::Challenge::isOverridden);
    if (changed != read.rows().end())
        checkWith(file, fmt::format("4,obstacle,0,0,{}\n8,arrow,up,5,normalarrow\n", changed->name));
}

void pastedText(const std::string& bytes) {
    const std::array<std::unique_ptr<Chart>, 2> charts{
        levelOf("4,arrow,up,5,normalarrow\n"),
        *osu::Map::fromBytes("osu file format v14\n[TimingPoints]\n0,400\n[HitObjects]\n9,9,800,1,0\n"
                             "9,9,1600,2,0,L|200:9,1,140\n")};
    for (const std::unique_ptr<Chart>& chart : charts) {
        chart->readTimestamp(bytes);
        readReview(bytes, Workspace(OpenFile{.chart = chart->snapshot()}));
        applyAndUndo(*chart, chart->paste(bytes, {4}));
        // Text is pasted into fields too.
        if (bytes.size() > 40) continue;
        const Selection all = allEvents(*chart);
        for (const Field& field : chart->settings())
            applyAndUndo(*chart, chart->setSetting(field.key, bytes));
        for (const Field& field : chart->fieldsOf(all))
            applyAndUndo(*chart, chart->setField(all, field.key, bytes));
    }
}

} // namespace tactus::fuzz
