#include "client/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

namespace pacman::client::synth {
namespace {

/// Seconds over which a sound comes and goes; any quicker is heard as a click.
constexpr double attack = 0.003;
constexpr double release = 0.012;

/// Each has rounded corners, so that high notes do not alias.
double wave_at(Timbre timbre, double cycles) {
    const double angle = 2 * std::numbers::pi * cycles;
    const double sine = std::sin(angle);
    switch (timbre) {
        case Timbre::Sine: return sine;
        case Timbre::Triangle: return std::asin(0.98 * sine) / std::asin(0.98);
        case Timbre::Reed: return std::sin(angle + 1.3 * sine);
        case Timbre::Square: break;
    }
    return 0.8 * sine / (0.22 + 0.78 * std::abs(sine));
}

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

double share(std::size_t i, std::size_t count) {
    return static_cast<double>(i) / static_cast<double>(count);
}

Wave tone(Timbre timbre, std::size_t count, const Contour& pitch, double tuning) {
    Wave wave(count);
    double cycles = 0;
    for (std::size_t i = 0; i < count; ++i) {
        wave[i] = static_cast<float>(wave_at(timbre, cycles));
        cycles += pitch(share(i, count)) * tuning / sample_rate;
    }
    return wave;
}

Wave shaped(Wave wave, double decay) {
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const double since = static_cast<double>(i) / sample_rate;
        const double left = static_cast<double>(wave.size() - 1 - i) / sample_rate;
        wave[i] *= static_cast<float>(std::min({1.0, since / attack, left / release}) *
                                      std::exp2(-decay * share(i, wave.size())));
    }
    return wave;
}

double pitch_of(std::string_view note) {
    constexpr std::string_view octave_letters = "C.D.EF.G.A.B";
    constexpr int a4 = 4 * 12 + 9;
    const int accidental = static_cast<int>(note[1] == '#') - static_cast<int>(note[1] == 'b');
    const int semitone =
        (note.back() - '0') * 12 + static_cast<int>(octave_letters.find(note[0])) + accidental;
    return 440 * std::exp2((semitone - a4) / 12.0);
}

std::string_view take_word(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    return word;
}

}  // namespace

Wave glide(Timbre timbre, double seconds, const Contour& pitch, double decay) {
    return shaped(tone(timbre, samples_in(seconds), pitch, 1), decay);
}

Wave loop(Timbre timbre, double seconds, const Contour& pitch) {
    const std::size_t count = samples_in(seconds);
    double cycles = 0;
    for (std::size_t i = 0; i < count; ++i) cycles += pitch(share(i, count)) / sample_rate;
    return tone(timbre, count, pitch, std::round(cycles) / cycles);
}

Wave melody(Timbre timbre, double step, std::string_view notes) {
    Wave wave;
    while (!notes.empty()) {
        const std::string_view note = take_word(notes);
        double seconds = step;
        for (; notes.starts_with('-'); take_word(notes)) seconds += step;
        if (note == ".") {
            wave.resize(wave.size() + samples_in(seconds));
        } else {
            const Contour steady = [pitch = pitch_of(note)](double) { return pitch; };
            wave = then(std::move(wave), glide(timbre, seconds, steady, 1.4));
        }
    }
    return wave;
}

Wave noise(double seconds) {
    Wave wave(samples_in(seconds));
    std::uint32_t bits = 1;
    double level = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        bits = bits * 1'664'525U + 1'013'904'223U;
        const double white = static_cast<std::int32_t>(bits) / 2'147'483'648.0;
        level += (white - level) * std::lerp(0.35, 0.02, share(i, wave.size()));
        wave[i] = static_cast<float>(level);
    }
    return shaped(std::move(wave), 3);
}

Wave together(Wave first, const Wave& second, float second_level) {
    first.resize(std::max(first.size(), second.size()));
    for (std::size_t i = 0; i < second.size(); ++i) first[i] += second[i] * second_level;
    return first;
}

Wave then(Wave first, const Wave& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<std::int16_t> to_samples(const Wave& wave, float peak) {
    float loudest = std::numeric_limits<float>::epsilon();
    for (const float level : wave) loudest = std::max(loudest, std::abs(level));
    const float gain = peak * std::numeric_limits<std::int16_t>::max() / loudest;
    std::vector<std::int16_t> samples(wave.size());
    std::transform(wave.begin(), wave.end(), samples.begin(),
                   [gain](float level) { return static_cast<std::int16_t>(level * gain); });
    return samples;
}

}  // namespace pacman::client::synth
