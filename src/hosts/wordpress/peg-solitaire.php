<?php
/**
 * Plugin Name: Peg Solitaire
 * Description: Adds blocks and shortcodes for a game of peg solitaire, a daily puzzle with its teaser, a course, practice and a printable sheet of challenges.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: The peg-solitaire-element contributors
 * License: MIT
 * Text Domain: peg-solitaire
 * Domain Path: /languages
 * Update URI: false
 */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

// The `ver` of each script. It changes whenever a script does, so no browser keeps an old one.
const VERSION = '{{version}}-{{hash}}';

// Defines ELEMENTS. The build writes it from the elements' manifest.
require_once __DIR__ . '/elements.php';
require_once __DIR__ . '/attributes.php';
require_once __DIR__ . '/colors.php';
require_once __DIR__ . '/languages.php';
require_once __DIR__ . '/scripts.php';
require_once __DIR__ . '/render.php';
require_once __DIR__ . '/shortcodes.php';
require_once __DIR__ . '/blocks.php';

add_action( 'init', __NAMESPACE__ . '\load_translations' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_loader_early' );
