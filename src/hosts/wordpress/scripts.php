<?php
/** The loader, which fetches the elements and their language. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

const LOADER = 'peg-solitaire';

function loader_address(): string {
	return plugins_url( 'peg-solitaire-loader.js', __FILE__ );
}

/** Called only for a page that has an element, so other pages load nothing. */
function enqueue_loader(): void {
	if ( wp_script_is( LOADER ) ) {
		return;
	}
	wp_enqueue_script( LOADER, loader_address(), array(), VERSION, false );
	// A caching plugin may move the loader away from its parts.
	$folder = wp_json_encode( plugins_url( '/', __FILE__ ) );
	wp_add_inline_script( LOADER, "window.pegSolitaireFolder = $folder;", 'before' );
}

/** In the head, the loader keeps each element's place. A classic theme renders posts after that. */
function enqueue_loader_early(): void {
	$content = is_singular() ? get_post_field( 'post_content', get_queried_object_id(), 'raw' ) : '';
	// In double brackets, a shortcode is only quoted.
	$content = preg_replace( '/\[\[[^]]*\]\]/', '', $content );
	foreach ( ELEMENTS as $element ) {
		if ( has_shortcode( $content, $element['shortcode'] ) || has_block( $element['block'], $content ) ) {
			enqueue_loader();
		}
	}
}
