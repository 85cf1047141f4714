<?php
/** The plugin's own texts, and a language that the site has added for the elements. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

function load_translations(): void {
	load_plugin_textdomain( 'peg-solitaire', false, basename( __DIR__ ) . '/languages' );
}

/** Empty unless there is a file such as `wp-content/languages/peg-solitaire/nl.json`. */
function language_link(): string {
	$language = strtolower( strtok( get_bloginfo( 'language' ), '-' ) );
	$file     = "languages/peg-solitaire/$language.json";
	if ( ! is_file( WP_CONTENT_DIR . "/$file" ) ) {
		return '';
	}
	return sprintf(
		'<link rel="peg-solitaire-locale" hreflang="%s" href="%s">',
		esc_attr( $language ),
		esc_url( content_url( $file ) )
	);
}
