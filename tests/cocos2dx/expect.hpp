// An assertion that also works in a release build, and carries on.
#pragma once

#include <cstdio>
#include <string>

struct Tally {
    long checks = 0;
    long failures = 0;
    std::string subject;  // What is being checked, for the report of a failure.

    static Tally& get() {
        static Tally tally;
        return tally;
    }

    bool record(bool passed, const char* condition, const char* file, int line) {
        ++checks;
        if (!passed && ++failures <= 20) std::printf("%s:%d: %s: failed: %s\n", file, line, subject.c_str(), condition);
        return passed;
    }

    int report() const {
        std::printf("%ld checks, %ld failed\n", checks, failures);
        return failures == 0 ? 0 : 1;
    }
};

#define EXPECT(...) Tally::get().record(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
