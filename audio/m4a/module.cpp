#include "audio/m4a/module.h"

#include <QAudioDecoder>
#include <QEventLoop>
#include <QFile>
#include <QUrl>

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

} // namespace

extern "C" Q_DECL_EXPORT void tactusDecodeM4a(tactus::audio::M4aJob& job) {
    QEventLoop loop;
    QAudioDecoder decoder;
    // Queued, so that it works from any thread and before the loop has started.
    const auto finish = [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); };
    const std::stop_callback onStop(job.stop, finish);

    QObject::connect(&decoder, &QAudioDecoder::durationChanged, &loop, [&](qint64 milliseconds) {
        if (!job.onLength(static_cast<double>(milliseconds) / 1000)) finish();
    });
    QObject::connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] {
        const QAudioBuffer buffer = decoder.read();
        const QAudioFormat format = buffer.format();
        if (buffer.isValid() && !job.onSound(format.sampleRate(), format.channelCount(), samplesOf(buffer)))
            finish();
    });
    QObject::connect(&decoder, &QAudioDecoder::finished, &loop, finish);
    QObject::connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), &loop, finish);

    decoder.setSource(QUrl::fromLocalFile(QFile::decodeName(absolute(job.path).c_str())));
    decoder.start();
    if (decoder.error() == QAudioDecoder::NoError) loop.exec();
    if (decoder.error() != QAudioDecoder::NoError) job.error = decoder.errorString().toStdString();
}
