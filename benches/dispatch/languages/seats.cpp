// Times a call to an overridden method. twin.rs says what it reads and writes.

#include <chrono>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

struct Plane {
    unsigned rows = 0;
    virtual ~Plane() = default;
    virtual unsigned seats() const = 0;
};

struct Airliner : Plane {
    unsigned seats() const override { return rows * 6; }
};

struct Regional : Plane {
    unsigned seats() const override { return rows * 4 - 2; }
};

struct Private : Plane {
    unsigned seats() const override { return rows + 1; }
};

struct Cargo : Plane {
    unsigned seats() const override { return rows / 8; }
};

std::unique_ptr<Plane> new_plane(char kind) {
    switch (kind) {
    case '0': return std::make_unique<Airliner>();
    case '1': return std::make_unique<Regional>();
    case '2': return std::make_unique<Private>();
    default: return std::make_unique<Cargo>();
    }
}

int main() {
    std::vector<std::unique_ptr<Plane>> fleet;
    std::string line;
    while (std::getline(std::cin, line) && !line.empty()) {
        fleet.push_back(new_plane(line[0]));
        fleet.back()->rows = std::stoul(line.substr(2));
    }
    for (unsigned long long passes; std::cin >> passes;) {
        unsigned long long total = 0;
        auto start = std::chrono::steady_clock::now();
        for (; passes > 0; passes--) {
            for (const auto &plane : fleet) {
                total += plane->seats();
            }
        }
        std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        std::cout << time.count() << ' ' << total << std::endl;
    }
}
