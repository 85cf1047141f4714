<?php
/** A shortcode for each element: [peg_solitaire_sheet] for <peg-solitaire-sheet>. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

function register_shortcodes(): void {
	foreach ( ELEMENTS as $element ) {
		add_shortcode( $element['shortcode'], __NAMESPACE__ . '\render_shortcode' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_as_typed', 10, 4 );
	// Before blocks are rendered and quotes are curled.
	add_filter( 'the_content', __NAMESPACE__ . '\protect_brackets', 7 );
}

function render_shortcode( $attributes, $content, string $shortcode ): string {
	return render_element( strtr( $shortcode, '_', '-' ), (array) $attributes );
}

/** WordPress splits a value in curly quotes at its spaces, so this reads the text as typed. */
function render_as_typed( $output, $shortcode, $attributes, $match ) {
	if ( false !== $output || ! in_array( $shortcode, array_column( ELEMENTS, 'shortcode' ), true ) ) {
		return $output;
	}
	list( , $stray_opening, , $typed, , , $stray_closing ) = $match;
	return $stray_opening . render_shortcode( parse_attributes( $typed ), '', $shortcode ) . $stray_closing;
}
