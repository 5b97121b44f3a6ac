#include "editor-core/catch/format/drawing.h"
#include "editor-core/catch/map.h"
#include "editor-core/document/text.h"

// How a map follows its lines: all of them on opening, and afterwards only those of each patch.
namespace tactus::osu {
namespace {

const Line* firstWrittenLine(const Document& document) {
    for (const Line& line : document.lines()) {
        if (!trimmed(line.text()).empty()) return &line;
    }
    return nullptr;
}

/// Absent if the line names a version that cannot be read.
std::optional<int> versionIn(std::string_view firstLine) {
    firstLine = trimmed(firstLine);
    return firstLine.starts_with(versionPrefix) ? gameInteger(firstLine.substr(firstLine.rfind('v') + 1))
                                                : 14;
}

bool givesVersion(std::string_view firstLine) {
    return trimmed(firstLine).starts_with(versionPrefix) && versionIn(firstLine);
}

bool startsLikeNumber(std::string_view text) {
    return text.starts_with('-') || (!text.empty() && text.front() >= '0' && text.front() <= '9');
}

bool looksLikeData(std::string_view text) {
    return startsLikeNumber(text) && std::ranges::count(text, ',') >= 4;
}

bool giveBody(MapObject& stream, std::optional<Body> body) {
    if (!body) return false;
    stream.endTime = body->nested.back().time;
    stream.body = std::make_shared<const Body>(std::move(*body));
    return true;
}

} // namespace

struct Map::Update {
    int version = 14;
    /// Nothing was known before.
    bool isWhole = false;
    Turnover<Document::Slot> headerLines;
    Turnover<TimedLine> drawings;
    Turnover<TimedLine> derandomised;
    std::vector<LineId> oldBreaks;
    std::vector<Break> newBreaks;
    /// These wait for the header, and the objects for the timing too.
    std::vector<const Line*> timingLines;
    std::vector<const Line*> objectLines;
    /// The times of the points that came or went, and whether each is red.
    std::vector<std::pair<double, bool>> changedPoints;
};

Map::Map(Document source) : Chart(std::move(source)) {
    readAll();
}

Result<std::unique_ptr<Map>> Map::read(Document document) {
    const Line* const first = firstWrittenLine(document);
    if (first == nullptr) return failure("it is blank, so it is not an osu! map");
    const bool hasVersion = givesVersion(first->text()) || versionMeantBy(first->text());
    if (!hasVersion && !versionIn(first->text()))
        return failure("its format version cannot be read from {}", excerpt(first->text()));

    auto map = std::make_unique<Map>(std::move(document));
    const auto startsSection = [](const Line& line) { return sectionMeantBy(line.text()).has_value(); };
    if (!hasVersion && std::ranges::none_of(map->document().lines(), startsSection))
        return failure(
            "it is not an osu! map: it has no \"osu file format\" line and none of a map's sections");
    for (const TimedLine& line : map->objects().order()) {
        if (const auto& body = map->objects()[line.id].body; body && body->isCutShort)
            return failure(
                "line {} takes the map past the limits: {} falling objects, and curves that can be "
                "worked out in a few seconds",
                map->document().lineNumber(line.id), mostFallingObjects);
    }
    return map;
}

Result<std::unique_ptr<Map>> Map::fromBytes(std::string bytes) {
    return Document::fromBytes(std::move(bytes)).and_then(read);
}

void Map::readAll() {
    m_lines = {};
    m_flawCount = 0;
    m_sections.clear();
    m_headerLines = {};
    m_timing = {};
    m_objects = {};
    m_breaks.clear();
    m_drawings = m_derandomised = {};

    const Line* const first = firstWrittenLine(document());
    m_firstPlace = first != nullptr ? first->place : std::numeric_limits<Place>::max();
    Update update{.version = first != nullptr ? versionIn(first->text()).value_or(14) : 14, .isWhole = true};
    update.objectLines.reserve(document().size());
    Section section = Section::General;
    for (const Line& line : document().lines()) {
        if (learnSectionStart(line))
            section = m_sections.back().section;
        else
            learn(line, section, update);
    }
    update.headerLines.applyTo(m_headerLines);
    readHeader(update.version);
    finish(update);
}

bool Map::changesOtherLines(const std::vector<Line>& removed, const std::vector<Line>& inserted) const {
    // A section that comes or goes with all of its lines, as a missing one does, leaves the rest alone.
    const auto rulesOldLine = [&](const Line& start) {
        for (const Line& line : document().lines(start.place + 1)) {
            if (parseSection(line.text())) break;
            if (!trimmed(line.text()).empty() &&
                std::ranges::find(inserted, line.id, &Line::id) == inserted.end())
                return true;
        }
        return false;
    };
    constexpr std::size_t mostWorthSearching = 64;
    const auto shapesOthers = [&](const Line& line) {
        if (line.place <= m_firstPlace) return true;
        return parseSection(line.text()) && (inserted.size() > mostWorthSearching || rulesOldLine(line));
    };
    return std::ranges::any_of(removed, shapesOthers) || std::ranges::any_of(inserted, shapesOthers);
}

void Map::recompile(const std::vector<Line>& removed, const std::vector<Line>& inserted) {
    if (changesOtherLines(removed, inserted)) return readAll();
    Update update{.version = header().version};
    for (const Line& line : removed) forget(line, update);
    for (const Line& line : inserted) learnSectionStart(line);
    for (const Line& line : inserted) {
        if (roleOf(line.id) != LineRole::SectionStart) learn(line, sectionAt(line.place), update);
    }

    if (!update.headerLines.empty()) {
        const std::shared_ptr<const Header> old = m_header;
        update.headerLines.applyTo(m_headerLines);
        readHeader(update.version);
        if (old->mode != header().mode || old->timingDefaults != header().timingDefaults ||
            paceOf(*old, 1, 1) != paceOf(header(), 1, 1))
            return readAll();
    }
    finish(update);
}

bool Map::learnSectionStart(const Line& line) {
    const std::optional<SectionLine> start = parseSection(line.text());
    if (!start) return false;
    m_sections.insert(std::ranges::upper_bound(m_sections, line.place, {}, &SectionStart::place),
                      {line.place, start->section});
    setMeaning(line.id, {LineRole::SectionStart, start->flaw});
    return true;
}

void Map::setMeaning(LineId id, Meaning meaning) {
    if (flawOf(id) != Flaw::None) --m_flawCount;
    if (meaning.flaw != Flaw::None) ++m_flawCount;
    m_lines.set(id, meaning);
}

void Map::forget(const Line& line, Update& update) {
    switch (roleOf(line.id)) {
    case LineRole::Header: update.headerLines.removed.push_back({line.place, line.id}); break;
    case LineRole::SectionStart:
        m_sections.erase(std::ranges::find(m_sections, line.place, &SectionStart::place));
        break;
    case LineRole::Object: m_objects.remove(line); break;
    case LineRole::TimingPoint:
        update.changedPoints.emplace_back(m_timing[line.id].time, m_timing[line.id].isRed);
        m_timing.remove(line);
        break;
    case LineRole::Drawing: {
        const TimedLine key{parseDrawing(line.text(), timeShiftOf(update.version))->time, line.place,
                            line.id};
        update.drawings.removed.push_back(key);
        update.derandomised.removed.push_back(key);
        break;
    }
    case LineRole::Break: update.oldBreaks.push_back(line.id); break;
    default: break;
    }
    setMeaning(line.id, {});
}

void Map::learn(const Line& line, Section section, Update& update) {
    const std::string_view text = trimmed(line.text());
    if (text.empty() || section == Section::Other) return;
    if (text.starts_with("//")) {
        const std::optional<DrawingLine> comment = parseDrawing(line.text(), timeShiftOf(update.version));
        if (!comment) return;
        update.drawings.inserted.push_back({comment->time, line.place, line.id});
        if (comment->drawing.scatter) update.derandomised.inserted.push_back(update.drawings.inserted.back());
        setMeaning(line.id, {LineRole::Drawing});
    } else if (!startsLikeNumber(text) && sectionMeantBy(text)) {
        setMeaning(line.id, {LineRole::Unused, Flaw::SectionSpelling});
    } else if (section == Section::HitObjects) {
        update.objectLines.push_back(&line);
    } else if (section == Section::TimingPoints) {
        update.timingLines.push_back(&line);
    } else {
        const Meaning meaning = learnHeaderLine(line, section, update);
        if (meaning.role == LineRole::Header) update.headerLines.inserted.push_back({line.place, line.id});
        setMeaning(line.id, meaning);
    }
}

Map::Meaning Map::learnHeaderLine(const Line& line, Section section, Update& update) {
    if (section == Section::Colours) {
        const ColourLine colour = parseColour(line.text());
        return {colour.isCombo ? LineRole::Header : LineRole::Unused, colour.flaw};
    }
    if (section != Section::Events) {
        const KeyLine entry = parseKey(line.text(), section);
        if (entry.key == Key::Unknown && looksLikeData(line.text())) return {LineRole::Unused, Flaw::Stray};
        if (versionMeantBy(line.text()) && !givesVersion(document().lines(m_firstPlace).front().text()))
            return {LineRole::Unused, Flaw::VersionLine};
        return {entry.isRead() ? LineRole::Header : LineRole::Unused, entry.flaw};
    }
    const EventLine event = parseEvent(line.text(), timeShiftOf(update.version));
    if (event.kind != EventLine::Kind::Break)
        return {event.kind == EventLine::Kind::Other ? LineRole::Unused : LineRole::Header, event.flaw};
    update.newBreaks.push_back({event.start, event.end, line.id});
    return {LineRole::Break};
}

void Map::readHeader(int version) {
    auto fresh = std::make_shared<Header>(Header{.version = version});
    for (const Document::Slot& slot : m_headerLines)
        fresh->add(document().line(slot.id), sectionAt(slot.place));
    fresh->finish();
    m_header = std::move(fresh);
}

void Map::finish(Update& update) {
    update.drawings.applyTo(m_drawings);
    update.derandomised.applyTo(m_derandomised);

    if (!update.oldBreaks.empty() || !update.newBreaks.empty()) {
        const Selection gone(std::move(update.oldBreaks));
        std::erase_if(m_breaks, [&](const Break& pause) { return gone.contains(pause.line); });
        m_breaks.insert(m_breaks.end(), update.newBreaks.begin(), update.newBreaks.end());
        std::ranges::sort(m_breaks, {},
                          [&](const Break& b) { return std::pair(b.start, document().line(b.line).place); });
        std::vector<double> ends(m_breaks.size());
        std::ranges::transform(m_breaks, ends.begin(), &Break::end);
        std::ranges::sort(ends);
        m_objects.setBreakEnds(std::move(ends));
    }

    for (const Line* const line : update.timingLines) {
        const auto [flaw, point] = parseTimingPoint(line->text(), header().timingDefaults);
        setMeaning(line->id, {isDropped(flaw) ? LineRole::Unused : LineRole::TimingPoint, flaw});
        if (isDropped(flaw)) continue;
        m_timing.insert(*line, point);
        if (!update.isWhole) update.changedPoints.emplace_back(point.time, point.isRed);
    }
    m_timing.finish();

    BodyMaker maker;
    std::ranges::sort(update.changedPoints);
    double doneTo = -endOfTime;
    for (const auto& [time, isRed] : update.changedPoints) {
        // The first red point's tempo holds for all earlier time too.
        const bool reachesBack = isRed && (m_timing.reds().empty() || time <= m_timing.reds().front().time);
        const double to = isRed ? m_timing.nextRedTime(time) : m_timing.nextTime(time);
        repace(reachesBack ? -endOfTime : std::max(time, doneTo), to, maker);
        doneTo = std::max(doneTo, to);
    }
    for (const Line* const line : update.objectLines) learnObject(*line, maker);
    m_objects.finish();
}

void Map::learnObject(const Line& line, BodyMaker& maker) {
    ObjectLine parsed = parseObject(line.text(), header().version);
    MapObject object{.time = parsed.time, .endTime = parsed.endTime, .x = parsed.x, .kind = parsed.kind};
    object.hasNewCombo = (parsed.type & typeBit::newCombo) != 0;
    object.colourSkip = object.hasNewCombo ? (parsed.type & typeBit::colourSkip) >> 4 : 0;
    if (parsed.flaw == Flaw::None && parsed.kind == ObjectKind::Stream) {
        if (!playsAsCatch())
            parsed.flaw = maker.isPathReadable(parsed, header().version) ? Flaw::None : Flaw::Path;
        else if (!giveBody(object, maker.stream(parsed, header().version, paceAt(parsed.time))))
            parsed.flaw = Flaw::Path;
    } else if (parsed.flaw == Flaw::None && parsed.kind == ObjectKind::Shower && playsAsCatch()) {
        object.body = std::make_shared<const Body>(maker.shower(parsed.time, parsed.endTime));
    }
    if (parsed.flaw != Flaw::None) return setMeaning(line.id, {LineRole::Unused, parsed.flaw});
    setMeaning(line.id, {LineRole::Object, misreadingOf(parsed)});
    m_objects.insert(line, std::move(object));
}

/// Converts again the streams of that time whose pace has changed. Those that left have no body.
void Map::repace(double from, double to, BodyMaker& maker) {
    for (const TimedLine& key : between(m_objects.streams(), from, to)) {
        const MapObject& old = m_objects[key.id];
        if (!old.body || old.body->plan.pace == paceAt(key.time)) continue;
        MapObject stream = old;
        giveBody(stream, maker.stream(objectLine(key.id), header().version, paceAt(key.time)));
        m_objects.replace(key, std::move(stream));
    }
}

} // namespace tactus::osu
