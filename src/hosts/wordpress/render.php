<?php
/** Prints an element. Blocks and shortcodes both come through here, and so share one allow-list. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

/** Settings arrive with their entities. Values are left for the element to judge and explain. */
function render_element( string $tag, array $settings ): string {
	enqueue_loader();
	$element    = ELEMENTS[ $tag ];
	$attributes = keep_known( $settings, $element['attributes'] );
	$style      = trim( size_style( $settings ) . color_style( $settings, $element['colors'] ), ';' );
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

/** `width` and `height` as a style. A bare number is in pixels, and all but a plain length is dropped. */
function size_style( array $settings ): string {
	$style = '';
	foreach ( keep_known( $settings, array( 'width', 'height' ) ) as $name => $value ) {
		if ( preg_match( '/^(\d+(?:\.\d+)?)(px|%|r?em|vw|vh)?$/iD', trim( $value ), $length ) ) {
			$style .= "$name:$length[1]" . ( $length[2] ?? 'px' ) . ';';
		}
	}
	return '' === $style ? '' : "{$style}max-width:100%;";
}
