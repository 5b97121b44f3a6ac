#include "audio/playback/port_audio.h"

#include <dlfcn.h>
#include <fmt/core.h>
#include <portaudio.h>

#include <mutex>

namespace tactus::audio {
namespace {

// PortAudio is not thread-safe. A mutex has nothing to destroy, so a thread stuck at exit is harmless.
std::mutex portAudioMutex;

void ignoreAlsaMessage(const char*, int, const char*, int, const char*, ...) {}
void ignoreJackMessage(const char*) {}

// Looked up, not linked, because PortAudio may be built without ALSA or JACK.
template <typename Handler>
void installHandler(const char* setterName, Handler* handler) {
    if (void* setter = dlsym(RTLD_DEFAULT, setterName)) reinterpret_cast<void (*)(Handler*)>(setter)(handler);
}

// Probing makes them complain of every device that is not there.
void quietenSoundLibraries() {
    installHandler("snd_lib_error_set_handler", ignoreAlsaMessage);
    installHandler("jack_set_error_function", ignoreJackMessage);
    installHandler("jack_set_info_function", ignoreJackMessage);
}

bool playsStereo(PaDeviceIndex device) {
    return Pa_GetDeviceInfo(device)->maxOutputChannels >= 2;
}

PaDeviceIndex findOutput(const std::string& name) {
    if (name.empty()) return Pa_GetDefaultOutputDevice();
    for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount(); ++device)
        if (playsStereo(device) && name == Pa_GetDeviceInfo(device)->name) return device;
    return paNoDevice;
}

} // namespace

PortAudio::PortAudio() {
    const std::scoped_lock lock(portAudioMutex);
    quietenSoundLibraries();
    m_initialiseError = Pa_Initialize();
}

PortAudio::~PortAudio() {
    const std::scoped_lock lock(portAudioMutex);
    if (m_stream) Pa_CloseStream(m_stream);
    if (m_initialiseError == paNoError) Pa_Terminate();
}

std::vector<std::string> PortAudio::outputNames() const {
    const std::scoped_lock lock(portAudioMutex);
    std::vector<std::string> names;
    for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount(); ++device)
        if (playsStereo(device)) names.emplace_back(Pa_GetDeviceInfo(device)->name);
    return names;
}

Result<std::string> PortAudio::start(const std::string& name, SoundSource& source) {
    constexpr unsigned long framesPerBuffer = 512;
    constexpr double suggestedLatency = 0.04;

    const std::scoped_lock lock(portAudioMutex);
    if (m_initialiseError != paNoError)
        return failure(
            fmt::format("The sound system did not start: {}.", Pa_GetErrorText(m_initialiseError)));
    const PaDeviceIndex device = findOutput(name);
    if (device == paNoDevice)
        return failure(name.empty() ? "No sound device was found."
                                    : fmt::format("The sound device \"{}\" is missing or busy.", name));

    const auto callback = [](const void*, void* out, unsigned long count,
                             const PaStreamCallbackTimeInfo* time, PaStreamCallbackFlags flags,
                             void* self) -> int {
        const auto& portAudio = *static_cast<PortAudio*>(self);
        const double reported = time->outputBufferDacTime - time->currentTime;
        const bool isCredible = time->outputBufferDacTime > 0 && reported >= 0 && reported < 2;
        portAudio.m_source->fill({static_cast<StereoFrame*>(out), count},
                                 isCredible ? reported : portAudio.m_usualLatency,
                                 (flags & paOutputUnderflow) != 0);
        return paContinue;
    };
    const PaStreamParameters parameters{device, 2, paFloat32, suggestedLatency, nullptr};
    const std::string found = Pa_GetDeviceInfo(device)->name;
    m_source = &source;
    PaError error = Pa_OpenStream(&m_stream, nullptr, &parameters, sampleRate, framesPerBuffer, paDitherOff,
                                  callback, this);
    if (error == paNoError) {
        m_usualLatency = Pa_GetStreamInfo(m_stream)->outputLatency;
        error = Pa_StartStream(m_stream);
    }
    if (error != paNoError)
        return failure(
            fmt::format("The sound device \"{}\" did not open: {}.", found, Pa_GetErrorText(error)));
    return found;
}

} // namespace tactus::audio
