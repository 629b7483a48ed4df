#include "suite.h"

#include <QApplication>

namespace wallsnap::test {
namespace {

std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, SuiteMaker maker) {
    return suites().emplace(name, maker).second;
}

} // namespace wallsnap::test

int main(int argc, char** argv) {
    const QTemporaryDir home;
    wallsnap::test::isolateFromUser(home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("wallsnap-tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStringList arguments = QApplication::arguments();
    const auto suite = wallsnap::test::suites().find(arguments.value(1));
    if (suite == wallsnap::test::suites().end()) {
        for (const auto& known : wallsnap::test::suites())
            qInfo("Suite: %s", qPrintable(known.first));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
