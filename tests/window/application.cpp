#include "app/editor/memory.h"
#include "tests/support/isolation.h"
#include "widgets/look/theme.h"

#include <QApplication>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

/// Gives the tests of this program one Qt application.
class ApplicationListener final : public Catch::TestEventListenerBase {
public:
    using TestEventListenerBase::TestEventListenerBase;

    void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
        setUpSettings();
        m_application.emplace(m_argumentCount, m_arguments.data());
        applyTheme();
    }

    void testRunEnded(const Catch::TestRunStats& /*results*/) override { m_application.reset(); }

private:
    Isolation m_isolation;
    std::string m_name = "window-tests";
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    int m_argumentCount = 1;
    std::optional<QApplication> m_application;
};

CATCH_REGISTER_LISTENER(ApplicationListener)

} // namespace
} // namespace tactus
