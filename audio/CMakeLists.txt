pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(Mpg123 REQUIRED IMPORTED_TARGET GLOBAL libmpg123)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)
pkg_check_modules(KissFft REQUIRED IMPORTED_TARGET GLOBAL kissfft-float)
pkg_check_modules(PortAudio REQUIRED IMPORTED_TARGET GLOBAL portaudio-2.0)
pkg_check_modules(RubberBand REQUIRED IMPORTED_TARGET GLOBAL rubberband>=3)
find_path(READER_WRITER_QUEUE_DIR readerwriterqueue/readerwriterqueue.h REQUIRED)

# Files, songs and samples: all that the command line needs.
tactus_sources(sources analysis decoding)
add_library(tactus-audio STATIC ${sources} built_in_samples.cpp frames.cpp samples.cpp song.cpp song_file.cpp)
target_link_libraries(tactus-audio
    PUBLIC tl::expected Threads::Threads
    PRIVATE Qt6::Core fmt::fmt PkgConfig::SndFile PkgConfig::Mpg123 PkgConfig::Soxr PkgConfig::KissFft)
# At -O2 GCC vectorises no loop of unknown length, nor one that clamps. No option here changes a result.
target_compile_options(tactus-audio PRIVATE -fno-trapping-math -fno-math-errno $<$<CONFIG:Release>:-O3>)

tactus_sources(sources playback stretching)
add_library(tactus-playback STATIC ${sources} mixer.cpp player.cpp)
target_include_directories(tactus-playback SYSTEM PUBLIC ${READER_WRITER_QUEUE_DIR})
target_link_libraries(tactus-playback
    PUBLIC tactus-audio
    PRIVATE fmt::fmt PkgConfig::PortAudio PkgConfig::RubberBand ${CMAKE_DL_LIBS})

# Loaded on first use, because Qt Multimedia brings the GUI libraries with it.
add_library(tactus-m4a MODULE m4a/module.cpp)
target_link_libraries(tactus-m4a PRIVATE Qt6::Multimedia)
add_dependencies(tactus-audio tactus-m4a)
install(TARGETS tactus-m4a LIBRARY DESTINATION lib/tactus)
