#include "widgets/patterns/stamp_tool.h"

#include "editor-core/catch/patterns/generators.h"
#include "editor-core/document/text.h"
#include "widgets/catch/map_tools.h"
#include "widgets/catch/pattern_painting.h"
#include "widgets/catch/pattern_shelves.h"

namespace tactus::osu {
namespace {

class MapStampTool final : public StampTool {
public:
    explicit MapStampTool(Editor& editor) : StampTool(editor), m_shelves(editor) {
        for (const auto signal : {&Editor::chartChanged, &Editor::selectionChanged, &Editor::optionsChanged})
            QObject::connect(&editor, signal, &m_connections, [this] { m_ghost.reset(); });
    }

    PatternShelves& shelves() override { return m_shelves; }

    std::string hint() const override {
        return shapesSelection()
                   ? "Click or P moves the selection into the figure · Ctrl+click and Ctrl+drag "
                     "select · Ctrl+H mirrors, Ctrl+G reverses"
                   : StampTool::hint();
    }

    std::vector<Field> options() const override {
        std::vector<Field> fields = StampTool::options();
        if (recipe() != nullptr) return fields;
        fields.push_back({.key = "keeps",
                          .label = "Keep",
                          .type = Field::Type::Choice,
                          .value = m_keepsSpeeds ? "Speeds" : "Distances",
                          .choices = {"Speeds", "Distances"},
                          .help = "What stays as it was where the tempo is not the pattern's own"});
        return fields;
    }

    Result<> setOption(std::string_view key, std::string_view value) override {
        if (key != "keeps") return StampTool::setOption(key, value);
        m_keepsSpeeds = value == "Speeds";
        return {};
    }

    /// With the mouse in the panel, the options still show their effect: at the playhead.
    void paint(Canvas& canvas, const Viewport& viewport, const Pointer* hover) const override {
        if (hover != nullptr)
            paintGhost(canvas, *hover);
        else if (editor().gesture() == nullptr && (shapesSelection() || !editor().transport().isPlaying()))
            paintGhostOf(canvas, viewport,
                         stampingAt(editor().snapped(editor().transport().position()), nullptr));
    }

private:
    struct Ghost {
        Stamping stamping;
        Result<StampOutcome> outcome;
    };

    const Map& map() const { return mapOf(editor()); }
    const Recipe* recipe() const { return m_shelves.inHand().pattern.as<Recipe>(); }
    bool shapesSelection() const { return recipe() != nullptr && recipe()->shapesSelection; }

    Stamping stampingAt(Seconds time, const Pointer* pointer) const {
        // A selection stays in its time, and about its own middle.
        if (shapesSelection()) return {.isMirrored = isMirrored(), .isReversed = isReversed()};
        return {editor().tempo().beatAt(time),
                pointer != nullptr ? std::optional(mapViewOf(editor()).snappedPoint(*pointer).x)
                                   : std::nullopt,
                isMirrored(), isReversed(), m_keepsSpeeds};
    }

    Result<Edit> editOf(const Stamping& stamping) const {
        if (shapesSelection()) return shapeObjects(map(), editor().selection(), *recipe(), stamping);
        return stamp(map(), m_shelves.patternAt(m_shelves.inHand().pattern, stamping.at), stamping);
    }

    Result<Edit> stampAt(Seconds time, const Pointer* pointer) const override {
        return editOf(stampingAt(time, pointer));
    }

    Beats lengthInHand() const override {
        return {shapesSelection() ? 0 : m_shelves.fixedInHand().as<Pattern>()->beats};
    }

    std::string stepName() const override {
        return shapesSelection() ? "Shape as " + excerpt(m_shelves.inHand().pattern.name)
                                 : StampTool::stepName();
    }

    void paintGhost(Canvas& canvas, const Pointer& pointer) const override {
        paintGhostOf(canvas, pointer.viewport, stampingAt(pointer.snapped, &pointer));
    }

    void paintGhostOf(Canvas& canvas, const Viewport& viewport, const Stamping& stamping) const {
        const Mods& mods = mapViewOf(editor()).mods;
        if (!m_ghost || m_ghost->stamping != stamping)
            m_ghost.emplace(Ghost{stamping, editOf(stamping).map([&](Edit edit) {
                                      return outcomeOf(map(), std::move(edit), mods);
                                  })});
        canvas.painter().setOpacity(1);
        if (m_ghost->outcome) paintStampGhost(canvas, viewport, map(), *m_ghost->outcome, mods);
        const std::string trouble =
            m_ghost->outcome ? shortfallOf(*m_ghost->outcome) : m_ghost->outcome.error();
        if (!trouble.empty())
            canvas.drawNotice(trouble, {viewport.field.middle(), canvas.px(52)}, colour::warning);
    }

    std::string shortfallOf(const StampOutcome& outcome) const {
        const Movement wanted = recipe() != nullptr ? recipe()->motif.movement : Movement::None;
        if (wanted < Movement::Dash || recipe()->isStream || outcome.caught.empty()) return {};
        const auto moves = std::span(outcome.caught).first(outcome.caught.size() - 1);
        if (std::ranges::count(moves, wanted, &Falling::movement) > 0) return {};
        return fmt::format("The field has no room for a {} in this shape and rhythm",
                           wanted == Movement::Dash ? "dash" : "hyperdash");
    }

    MapShelves m_shelves;
    bool m_keepsSpeeds = true;
    /// The last one painted, until anything changes.
    mutable std::optional<Ghost> m_ghost;
    QObject m_connections;
};

} // namespace

std::unique_ptr<Tool> makeStampTool(Editor& editor) {
    return std::make_unique<MapStampTool>(editor);
}

} // namespace tactus::osu
