#pragma once

#include <QProcess>

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

namespace tactus {

struct CliRun {
    int status = -1;
    std::string out;
    std::string error;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

inline CliRun runCli(const std::vector<std::string>& arguments,
                     const std::function<void(QProcess&)>& prepare = {}) {
    QStringList words;
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    QProcess process;
    if (prepare) prepare(process);
    process.start(TACTUS_CLI, words);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace tactus
