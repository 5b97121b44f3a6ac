#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace tactus {

/// A set ordered by `<`, kept in immutable shared chunks: an update copies only the chunks that it
/// touches, and a copy of the set only pointers.
template <class T>
class SortedChunks {
    struct Chunk {
        std::shared_ptr<const std::vector<T>> items;
        std::size_t firstIndex = 0;
    };

public:
    class Iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const Chunk* chunk, std::size_t offset) : m_chunk(chunk), m_offset(offset) {}

        bool operator==(const Iterator&) const = default;
        const T& operator*() const { return (*m_chunk->items)[m_offset]; }
        const T* operator->() const { return &**this; }

        Iterator& operator++() {
            if (++m_offset == m_chunk->items->size()) *this = {m_chunk + 1, 0};
            return *this;
        }
        Iterator& operator--() {
            if (m_offset == 0) m_offset = (--m_chunk)->items->size();
            --m_offset;
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        Iterator operator--(int) {
            const Iterator before = *this;
            --*this;
            return before;
        }

    private:
        friend SortedChunks;
        const Chunk* m_chunk = nullptr;
        std::size_t m_offset = 0;
    };

    Iterator begin() const { return {m_chunks.data(), 0}; }
    Iterator end() const { return {m_chunks.data() + m_chunks.size(), 0}; }
    bool empty() const { return m_size == 0; }
    std::size_t size() const { return m_size; }
    const T& front() const { return m_chunks.front().items->front(); }
    const T& back() const { return m_chunks.back().items->back(); }

    /// How many items stand before `at`.
    std::size_t indexOf(Iterator at) const {
        return at == end() ? m_size : at.m_chunk->firstIndex + at.m_offset;
    }

    /// The first item that `isBefore` is false for. It must be true for all earlier items, and no later.
    template <class Predicate>
    Iterator partitionPoint(Predicate isBefore) const {
        const auto chunk =
            std::ranges::partition_point(m_chunks, [&](const Chunk& c) { return isBefore(c.items->back()); });
        if (chunk == m_chunks.end()) return end();
        return {&*chunk,
                std::size_t(std::ranges::partition_point(*chunk->items, isBefore) - chunk->items->begin())};
    }

    Iterator lowerBound(const T& key) const {
        return partitionPoint([&](const T& item) { return item < key; });
    }

    /// Takes out `removed` and puts in `inserted`, in one pass however scattered they are.
    void update(std::vector<T> removed, std::vector<T> inserted) {
        if (removed.empty() && inserted.empty()) return;
        for (std::vector<T>* items : {&removed, &inserted}) {
            if (!std::is_sorted(items->begin(), items->end())) std::sort(items->begin(), items->end());
        }
        std::span<const T> toRemove = removed;
        std::span<const T> toInsert = inserted;
        std::vector<Chunk> old = std::exchange(m_chunks, {});
        m_chunks.reserve(old.size() + 1);
        m_size = 0;

        std::vector<T> pending; // rebuilt items that are in no chunk yet
        for (Chunk& chunk : old) {
            const std::span<const T> leaving = takeUpTo(toRemove, *chunk.items);
            const std::span<const T> arriving =
                &chunk == &old.back() ? std::exchange(toInsert, {}) : takeUpTo(toInsert, *chunk.items);
            if (leaving.empty() && arriving.empty() && pending.empty()) {
                append(std::move(chunk.items));
                continue;
            }
            std::vector<T> kept;
            kept.reserve(chunk.items->size());
            std::set_difference(chunk.items->begin(), chunk.items->end(), leaving.begin(), leaving.end(),
                                std::back_inserter(kept));
            std::merge(kept.begin(), kept.end(), arriving.begin(), arriving.end(),
                       std::back_inserter(pending));
            // A small rest joins the next chunk, so that chunks never dwindle.
            if (pending.size() < chunkSize / 4) continue;
            appendInChunks(pending);
            pending.clear();
        }
        appendInChunks(old.empty() ? inserted : pending);
    }

private:
    static constexpr std::size_t chunkSize = 512;

    static std::span<const T> takeUpTo(std::span<const T>& items, const std::vector<T>& chunk) {
        std::size_t count = 0;
        while (count < items.size() && !(chunk.back() < items[count])) ++count;
        return std::exchange(items, items.subspan(count)).first(count);
    }

    void append(std::shared_ptr<const std::vector<T>> items) {
        const std::size_t firstIndex = std::exchange(m_size, m_size + items->size());
        m_chunks.push_back({std::move(items), firstIndex});
    }

    void appendInChunks(const std::vector<T>& items) {
        const std::size_t count = (items.size() + chunkSize - 1) / chunkSize;
        for (std::size_t i = 0; i < count; ++i) {
            append(std::make_shared<const std::vector<T>>(items.begin() + items.size() * i / count,
                                                          items.begin() + items.size() * (i + 1) / count));
        }
    }

    std::vector<Chunk> m_chunks;
    std::size_t m_size = 0;
};

} // namespace tactus
