#include "audio/m4a/module.h"

#include <QAudioDecoder>
#include <QEventLoop>
#include <QFile>
#include <QLoggingCategory>
#include <QTimer>

#include <mutex>
#include <vector>

namespace {

std::vector<float> samplesOf(const QAudioBuffer& buffer) {
    const QAudioFormat format = buffer.format();
    if (format.sampleFormat() == QAudioFormat::Float)
        return {buffer.constData<float>(), buffer.constData<float>() + buffer.sampleCount()};
    std::vector<float> samples(buffer.sampleCount());
    const char* next = buffer.constData<char>();
    for (float& sample : samples) {
        sample = format.normalizedSampleValue(next);
        next += format.bytesPerSample();
    }
    return samples;
}

std::unique_ptr<QAudioDecoder> makeDecoder() {
    static std::mutex starting; // the first decoder starts Qt's backend, which prints a stray debug line
    const std::scoped_lock lock(starting);
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool wasEnabled = log.isDebugEnabled();
    log.setEnabled(QtDebugMsg, false);
    auto decoder = std::make_unique<QAudioDecoder>();
    log.setEnabled(QtDebugMsg, wasEnabled);
    return decoder;
}

} // namespace

extern "C" Q_DECL_EXPORT void tactusDecodeM4a(tactus::audio::M4aJob& job) {
    QFile file(job.path); // as a device, because Qt fails on a URL that is not ASCII
    if (!file.open(QIODevice::ReadOnly)) return;
    QEventLoop loop;
    const std::unique_ptr<QAudioDecoder> owned = makeDecoder();
    QAudioDecoder& decoder = *owned;
    // Queued, so that it works from any thread and before the loop has started.
    const auto finish = [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); };
    const std::stop_callback onStop(job.stop, finish);

    QObject::connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] {
        const QAudioBuffer buffer = decoder.read();
        const QAudioFormat format = buffer.format();
        if (buffer.isValid() && !job.onSound(format.sampleRate(), format.channelCount(), samplesOf(buffer)))
            finish();
    });
    QObject::connect(&decoder, &QAudioDecoder::finished, &loop, finish);
    QObject::connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), &loop, finish);

    // Qt 6.4 reports neither an error nor an end for some damaged files. Several quiet ticks are
    // needed, so that one pause of the whole program is not taken for that.
    constexpr int mostQuietTicks = 30;
    int quietTicks = 0;
    QTimer watchdog;
    QObject::connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] { quietTicks = 0; });
    watchdog.callOnTimeout([&] {
        if (++quietTicks > mostQuietTicks) finish();
    });
    watchdog.start(std::chrono::milliseconds(100));

    decoder.setSourceDevice(&file);
    decoder.start();
    if (decoder.error() == QAudioDecoder::NoError) loop.exec();
}
