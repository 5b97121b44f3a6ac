#pragma once

#include "editor-core/document/field.h"
#include "editor-core/library/pattern_store.h"
#include "widgets/panels/gallery.h"

namespace tactus {

class Editor;

/// The whole library, and the one pattern that the user has in hand. Each change is announced as one
/// of the editor's options. A game says what its patterns are and how they look.
class PatternShelves {
public:
    enum class Shelf { Generator, Own, Project, Starter };
    static constexpr std::array allShelves{Shelf::Generator, Shelf::Own, Shelf::Project, Shelf::Starter};

    struct Shelved {
        Shelf shelf = Shelf::Starter;
        LibraryPattern pattern;

        bool operator==(const Shelved&) const = default;
    };

    /// How the last thing that the user asked for went.
    struct Notice {
        std::string text;
        bool isTrouble = false;
        /// What `restore` would bring back: its file, and its name.
        std::optional<std::pair<std::filesystem::path, std::string>> deleted;
    };

    virtual ~PatternShelves() = default;

    const PatternFormat& format() const { return m_format; }
    std::span<const LibraryPattern> on(Shelf shelf) const;

    const Shelved& inHand() const { return m_inHand; }
    void takeInHand(Shelved shelved);

    // Of the user's own. What is added or changed is then in hand.
    bool add(const LibraryPattern& pattern);
    bool replace(const std::string& name, const LibraryPattern& pattern);
    void removeInHand();
    void restore();
    void import(const std::vector<std::filesystem::path>& files);
    void exportInHand(const std::filesystem::path& file);
    void exportLibrary(const std::filesystem::path& file);
    void reread();

    const Notice& notice() const { return m_notice; }
    void tell(Notice notice);

    /// Without a name.
    virtual Result<LibraryPattern> fromSelection() const = 0;
    /// What is in hand, as a pattern that a file can hold.
    virtual LibraryPattern fixedInHand() const { return m_inHand.pattern; }
    /// Its name, caption and picture.
    virtual Gallery::Card cardOf(const LibraryPattern& pattern) const = 0;
    /// The least width of a card, and the height of its picture.
    virtual QSize cardSize() const = 0;
    virtual QString headingOf(Shelf shelf) const;

    /// What the user may set besides its name and tags: when saving it, or for a generator at any time.
    virtual std::vector<Field> fieldsOf(const LibraryPattern& pattern) const = 0;
    virtual Result<> setField(LibraryPattern& pattern, std::string_view key,
                              std::string_view value) const = 0;
    /// Of the generator in hand.
    Result<> setOption(std::string_view key, std::string_view value);

protected:
    PatternShelves(Editor& editor, const PatternFormat& format, std::vector<LibraryPattern> generators,
                   const LibraryPattern& firstStarter);

    Editor& editor() const { return m_editor; }
    /// The project's or the starters.
    virtual std::span<const LibraryPattern> provided(Shelf shelf) const = 0;
    /// Returns what the user must still do, if anything.
    virtual Result<std::string> writeExport(const LibraryPattern& pattern,
                                            const std::filesystem::path& file) const;

private:
    PatternStore& own() const;
    bool tellOutcome(const Result<>& outcome, const std::string& success = {});
    LibraryPattern& generatorInHand();
    void takeOwn(const std::string& name);

    Editor& m_editor;
    const PatternFormat& m_format;
    std::vector<LibraryPattern> m_generators;
    /// Read when first needed, so that opening a chart does not wait for it.
    mutable std::optional<PatternStore> m_own;
    Shelved m_inHand;
    Notice m_notice;
};

/// Of the open chart's game.
PatternShelves& shelvesOf(const Editor& editor);

} // namespace tactus
