#include "rules.h"

namespace wallsnap {

void findMissingFiles(const Evidence& evidence, Problems& problems) {
    constexpr std::array kKinds{"tileset", "template", "image"};
    for (const Dependency& file : dependenciesOf(evidence.level))
        if (file.missing)
            problems.push_back(
                {.code = Code::MissingFile,
                 .message =
                     std::string("The ") + kKinds[static_cast<std::size_t>(file.kind)] + " " + file.path +
                     (file.fault.empty() ? " is missing or cannot be read. Put it there, or locate it in the editor."
                                         : " " + file.fault + "."),
                 .missingFile = file.path,
                 .whyMissing = file.whyMissing(),
                 .hidesMeaning = file.kind != Dependency::Kind::Image});
    if (const Shared<Project>& project = evidence.level.project; project && evidence.meaning.edition() != Edition::One)
        for (const Project::Fault& fault : project->faults)
            problems.push_back({.code = Code::MissingFile,
                                .message = "The classes in " + fault.path +
                                           " may make walls, and cannot be read: " + fault.cause + ".",
                                .hidesMeaning = true});
    for (const std::string& fault : faultsOfEmbeddedImages(evidence.level))
        problems.push_back({Code::MissingFile, "An image " + fault + "."});
}

} // namespace wallsnap
