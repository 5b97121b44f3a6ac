#include "editor-core/document/field.h"

#include "editor-core/document/text.h"

namespace tactus {

Result<double> typedNumber(std::string_view label, std::string_view text, double least, double most) {
    const std::optional<double> value = parseTypedNumber(text);
    if (!value) return failure("{} needs a number, not {}.", label, excerpt(text));
    if (*value < least || *value > most)
        return failure("{} must lie between {} and {}.", label, numberText(least), numberText(most));
    return *value;
}

} // namespace tactus
