<?php
/** Prints an element. Blocks and shortcodes both come through here, and so share one allow-list. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Settings arrive with their entities. Values are left for the element to judge and explain. */
function render_element( string $tag, array $settings ): string {
	enqueue_loader();
	$element    = ELEMENTS[ $tag ];
	$attributes = keep_known( $settings, $element['attributes'] );
	$style      = color_style( $settings, $element['colors'] );
	if ( '' !== $style ) {
		$attributes['style'] = $style;
	}

	$html = '';
	foreach ( $attributes as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	$fallback = esc_html__( 'This puzzle needs JavaScript and an up-to-date browser.', 'peg-solitaire' );
	return language_links() . "<$tag$html>$fallback</$tag>";
}
