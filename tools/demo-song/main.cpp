#include "tools/demo-song/arrangement.h"

#include <sndfile.hh>

#include <array>
#include <iostream>

int main(int argumentCount, char** arguments) {
    if (argumentCount != 2) {
        std::cerr << "Usage: demo-song OUTPUT.ogg\n";
        return 2;
    }
    SndfileHandle file(arguments[1], SFM_WRITE, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2,
                       tactus::audio::sampleRate);
    double quality = 0.3;
    file.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    file.setString(SF_STR_TITLE, "Violet Hour");
    file.setString(SF_STR_ARTIST, "Tactus");

    // Frame by frame, because libvorbis copies all that it is given at once onto the stack.
    const tactus::demo::Track song = tactus::demo::arrangeSong();
    for (const auto [left, right] : song.frames()) {
        const std::array frame{left, right};
        if (file.writef(frame.data(), 1) == 1) continue;
        std::cerr << "Cannot write " << arguments[1] << ": " << file.strError() << '\n';
        return 1;
    }
}
