<?php
/** The plugin's own texts, and a language that the site has added for the elements. */

namespace PegSolitaire;

defined( 'ABSPATH' ) || exit;

function load_translations(): void {
	load_plugin_textdomain( 'peg-solitaire', false, basename( __DIR__ ) . '/languages' );
}

/** Links each file such as `wp-content/languages/peg-solitaire/pt-BR.json`. An element picks its own. */
function language_links(): string {
	$folder = 'languages/peg-solitaire';
	$links  = '';
	foreach ( glob( WP_CONTENT_DIR . "/$folder/*.json" ) ?: array() as $path ) {
		$links .= sprintf(
			'<link rel="peg-solitaire-locale" hreflang="%s" href="%s">',
			esc_attr( basename( $path, '.json' ) ),
			esc_url( content_url( "$folder/" . basename( $path ) ) )
		);
	}
	return $links;
}
