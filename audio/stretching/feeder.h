#pragma once

#include "audio/stretching/stream.h"

#include <readerwriterqueue/readerwriterqueue.h>

#include <stop_token>

namespace tactus::audio {

// Makes the streams that the audio thread asks for, keeps them filled, and frees them.
class Feeder {
public:
    // On a thread of its own. It sleeps while there are no streams.
    void run(const std::stop_token& stop);
    // One round of that: returns when every stream is full.
    void catchUp();

    // The rest is for the audio thread: no lock, allocation or free.

    // Orders a stream, unless this course is on order. Null until it can sound; it has then kept up
    // with all that was travelled since `position`.
    std::shared_ptr<Stream> fetch(const Course& course, double position) noexcept;
    void cancel() noexcept;
    // Call after each mix, with the song frames that it covered.
    void travel(double distance) noexcept;

private:
    struct Order {
        Course course;
        double from = 0;
        int number = 0;
    };
    struct Delivery {
        std::shared_ptr<Stream> stream;
        int number = 0;
    };

    void takeOrder();
    void collect() noexcept;
    void wake() noexcept;

    moodycamel::ReaderWriterQueue<Order> m_orders{64};
    moodycamel::ReaderWriterQueue<Delivery> m_deliveries{64};
    std::atomic<int> m_wakings = 0;
    std::atomic<bool> m_hasStreams = false;

    // The feeder's reference to each, so that the audio thread never drops the last one.
    std::vector<std::shared_ptr<Stream>> m_streams;

    std::optional<Order> m_awaited;
    std::shared_ptr<Stream> m_delivered;
    int m_orderCount = 0;
    double m_travelled = 0;
};

} // namespace tactus::audio
