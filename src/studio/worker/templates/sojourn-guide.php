<?php
/**
 * Plugin Name: Sojourn guide
 * Description: Shows your Sojourn guide wherever you write [sojourn_guide].
 * Requires at least: 5.8
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace Sojourn;

defined('ABSPATH') || exit;

const SCRIPT = 'sojourn-guide';
const SETTINGS = ['lang', 'units', 'theme', 'parts'];
const LOOKS = ['accent', 'on-accent', 'background', 'surface', 'text', 'muted', 'font', 'radius'];

/** [sojourn_guide guide="lucca" lang="it" accent="#005a9c"] */
function shortcode($given): string
{
    $studio = require __DIR__ . '/settings.php';
    $defaults = $studio['look'] + ['guide' => array_key_first($studio['guides'])];
    $chosen = shortcode_atts($defaults + array_fill_keys([...SETTINGS, ...LOOKS], ''), $given, 'sojourn_guide');
    if (!isset($studio['guides'][$chosen['guide']])) {
        $known = implode(', ', array_keys($studio['guides']));
        $advice = "Sojourn has no guide \"{$chosen['guide']}\". It has: $known.";
        return current_user_can('edit_posts') ? '<p>' . esc_html($advice) . '</p>' : '';
    }

    [$pack, $name] = $studio['guides'][$chosen['guide']];
    $looks = array_filter(array_intersect_key($chosen, array_flip(LOOKS)));
    // A semicolon would let an author add declarations of their own.
    $declare = fn($look, $value) => "--sojourn-$look:" . str_replace(';', '', $value);
    $attributes = ['pack' => plugins_url($pack, __FILE__), 'title' => $name]
        + array_intersect_key($chosen, array_flip(SETTINGS))
        + ['style' => implode(';', array_map($declare, array_keys($looks), $looks))];

    wp_enqueue_script(SCRIPT, plugins_url($studio['script'], __FILE__), [], null, true);
    $html = '';
    foreach (array_filter($attributes) as $attribute => $value) {
        $html .= sprintf(' %s="%s"', $attribute, esc_attr($value));
    }
    return "<sojourn-guide$html></sojourn-guide>";
}

/** Before version 6.5, WordPress cannot enqueue a module. */
function as_module(string $tag, string $handle, string $source): string
{
    return $handle === SCRIPT ? wp_get_script_tag(['type' => 'module', 'src' => $source]) : $tag;
}

add_shortcode('sojourn_guide', __NAMESPACE__ . '\shortcode');
add_filter('script_loader_tag', __NAMESPACE__ . '\as_module', 10, 3);
