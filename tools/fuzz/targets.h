#pragma once

#include "editor-core/document/chart.h"

// Each target gives any bytes to one reader, and then uses what was read as the editor would.
namespace tactus::fuzz {

/// Ends the program, which makes libFuzzer keep the input.
void require(bool holds, const char* promise);

std::filesystem::path scratchPath(const char* name);
std::filesystem::path scratchFile(const char* name, const std::string& bytes);

/// Checks, rates, tidies, edits and writes back.
void exercise(Chart& chart);

// In charts.cpp.
void level(const std::string& bytes);
void map(const std::string& bytes);
void pattern(const std::string& bytes);
void catchPattern(const std::string& bytes);
void table(const std::string& bytes);
void pastedText(const std::string& bytes);

// In files.cpp.
void mediaHeader(const std::string& bytes);
void run(const std::string& bytes);
void preset(const std::string& bytes);
void record(const std::string& bytes);
void archive(const std::string& bytes);

// In journal.cpp.
void journal(const std::string& bytes);

} // namespace tactus::fuzz
