#pragma once

#include "editor-core/arrows/patterns/own_patterns.h"

namespace tactus {
class Editor;
}

namespace tactus::arrows {

/// The whole library, and the one pattern that the user has in hand. Each change is announced as one
/// of the editor's options.
class PatternShelves {
public:
    enum class Shelf { Own, Project, Starter };

    struct Shelved {
        Shelf shelf = Shelf::Starter;
        Pattern pattern;

        bool operator==(const Shelved&) const = default;
    };

    /// How the last thing that the user asked for went.
    struct Notice {
        std::string text;
        bool isTrouble = false;
        /// What `restore` would bring back.
        std::optional<Pattern> deleted;
    };

    explicit PatternShelves(Editor& editor);

    std::span<const Pattern> on(Shelf shelf) const;
    /// All shelves' patterns, those that suit such a block best first.
    std::vector<const Pattern*> fitting(Shape shape) const;

    const Shelved& inHand() const { return m_inHand; }
    void takeInHand(Shelved shelved);

    // Of the user's own. What is added is then in hand, and the others act on what is.
    bool add(const Pattern& pattern);
    bool rename(const std::string& name);
    void remove();
    void restore();
    void import(const std::vector<std::filesystem::path>& files);
    void exportTo(const std::filesystem::path& file);
    void reread();

    const Notice& notice() const { return m_notice; }
    void tell(Notice notice);

private:
    OwnPatterns& own() const;
    bool tellOutcome(const Result<>& outcome, Notice success);

    Editor& m_editor;
    /// Read when first needed, so that opening a level does not wait for it.
    mutable std::optional<OwnPatterns> m_own;
    Shelved m_inHand;
    Notice m_notice;
};

/// Bakes the selected blocks in one step: as `pattern`, or else each as what it shows, and one that
/// stays empty as the best fit of the library.
void bakeSelection(Editor& editor, const Pattern* pattern = nullptr);

} // namespace tactus::arrows
