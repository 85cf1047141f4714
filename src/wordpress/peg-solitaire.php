<?php
/**
 * Plugin Name: Peg Solitaire
 * Description: Adds the shortcodes [peg_solitaire], a game, and [peg_solitaire_sheet], a printable sheet of challenges.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

require_once __DIR__ . '/attributes.php';
// Defines SHORTCODES. The build writes it from the elements' manifest.
require_once __DIR__ . '/shortcodes.php';

const VERSION = '{{version}}';

/** The element for a shortcode. Values are left for the element to judge and explain. */
function render( $attributes, $content, string $shortcode ): string {
	enqueue_scripts();
	$element = strtr( $shortcode, '_', '-' );
	$html    = '';
	foreach ( keep_known( (array) $attributes, SHORTCODES[ $shortcode ] ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	return "<$element$html></$element>";
}

/** WordPress splits a value in curly quotes at its spaces, so this reads the text as typed. */
function render_as_typed( $output, $shortcode, $attributes, $match ) {
	if ( false !== $output || ! isset( SHORTCODES[ $shortcode ] ) ) {
		return $output;
	}
	list( , $stray_opening, , $typed, , , $stray_closing ) = $match;
	return $stray_opening . render( parse_attributes( $typed ), '', $shortcode ) . $stray_closing;
}

/** Called only while a shortcode is rendered, so other pages load nothing. */
function enqueue_scripts(): void {
	// The same tag that the theme writes as the page's `lang`, which the element follows.
	$language = strtolower( explode( '-', get_bloginfo( 'language' ) )[0] );
	if ( is_file( __DIR__ . "/locales/$language.js" ) ) {
		enqueue_in_footer( "peg-solitaire-$language", "locales/$language.js" );
	}
	enqueue_in_footer( 'peg-solitaire', 'peg-solitaire.min.js' );
}

function enqueue_in_footer( string $handle, string $file ): void {
	wp_enqueue_script( $handle, plugins_url( $file, __FILE__ ), array(), VERSION, true );
}

foreach ( array_keys( SHORTCODES ) as $peg_solitaire_shortcode ) {
	add_shortcode( $peg_solitaire_shortcode, __NAMESPACE__ . '\render' );
}
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_as_typed', 10, 4 );
// Before blocks are rendered and quotes are curled.
add_filter( 'the_content', __NAMESPACE__ . '\protect_brackets', 7 );
